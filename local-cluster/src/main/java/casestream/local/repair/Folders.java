package casestream.local.repair;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Lists the folders of a broker. */
final class Folders {
  private Folders() {}

  /** Sorted by name, and none if the path is not a folder. */
  static List<File> entries(Path folder) {
    File[] entries = folder.toFile().listFiles();
    if (entries == null) {
      return List.of();
    }
    Arrays.sort(entries);
    return List.of(entries);
  }
}
