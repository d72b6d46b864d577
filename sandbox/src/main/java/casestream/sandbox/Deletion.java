package casestream.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** Deletes what a program has left, and follows no link. */
public final class Deletion {
  private Deletion() {}

  /** Deletes a file or a tree if it is there. Returns whether it is gone. */
  public static boolean delete(Path path) throws IOException {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        PathUtils.deleteDirectory(path);
      } else {
        Files.deleteIfExists(path);
      }
    } catch (IOException | UncheckedIOException | InvalidPathException stubborn) {
      // The system's tools also reach below a folder that is unreadable, or too deep to name.
      new ProcessBuilder(
              "/bin/sh",
              "-c",
              "[ -h \"$0\" ] || chmod -R u+rwx \"$0\"; rm -rf \"$0\"",
              path.toAbsolutePath().toString())
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    }
    return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }
}
