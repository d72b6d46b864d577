package casestream.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Replaces small files so that a reader, or a crash, sees the old content or the new. */
final class DurableFiles {
  private DurableFiles() {}

  static void replace(Path file, byte[] content) throws IOException {
    Path next = file.resolveSibling(file.getFileName() + ".next");
    Files.write(next, content, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    // The new name is on the disk only once its folder is.
    try (FileChannel folder =
        FileChannel.open(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
      folder.force(true);
    }
  }
}
