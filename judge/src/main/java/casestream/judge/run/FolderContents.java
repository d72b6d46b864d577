package casestream.judge.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a run finds in its working folder, beside the program's own files. */
@FunctionalInterface
interface FolderContents {
  FolderContents NONE = folder -> List.of();

  /**
   * Copies them over whatever has their names, and returns the names that it added to the folder.
   */
  List<String> copyInto(Path folder) throws IOException;
}
