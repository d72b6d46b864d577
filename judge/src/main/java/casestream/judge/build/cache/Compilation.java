package casestream.judge.build.cache;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;

/** Makes the contents of a folder in the cache. */
public interface Compilation {
  /** Builds from the sources that have been unpacked into the folder. */
  BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException;

  /** The file or the folder that holds all that a user of the build needs. */
  Path product(BuildFolder folder);
}
