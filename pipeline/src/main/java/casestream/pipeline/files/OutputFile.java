package casestream.pipeline.files;

import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.messages.UnfinishedException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** A file that appears whole, when it is committed, or not at all. */
public final class OutputFile implements Closeable {
  private final Path target;
  private final PartialFiles.Claim partial;
  private final OutputStream stream;

  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  OutputFile(Path target) throws IOException {
    this.target = target;
    partial = PartialFiles.claim(folderOf(target));
    try {
      stream =
          new BackgroundOutput(
              FileChannel.open(
                  partial.path(), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
    } catch (IOException e) {
      partial.close();
      throw e;
    }
  }

  /** Writes a whole file, and makes its folder if need be. */
  public static void write(Path target, Content content) {
    try {
      if (!Files.isDirectory(folderOf(target))) {
        Files.createDirectories(folderOf(target));
      }
      try (OutputFile file = new OutputFile(target)) {
        content.writeTo(file.stream);
        file.commit();
      }
    } catch (IOException e) {
      throw cannotWrite(target, e);
    }
  }

  static Path folderOf(Path file) {
    Path absolute = file.toAbsolutePath();
    return Objects.requireNonNullElse(absolute.getParent(), absolute);
  }

  public static UnfinishedException cannotWrite(Path target, IOException cause) {
    return new UnfinishedException("cannot write " + target + ": " + IoErrors.reason(cause));
  }

  public OutputStream stream() {
    return stream;
  }

  /** Puts the file in its place. After that it need not be closed. */
  public void commit() throws IOException {
    stream.close();
    Files.move(partial.path(), target, StandardCopyOption.ATOMIC_MOVE);
    partial.close();
  }

  /** Discards the file, unless it was committed. */
  @Override
  public void close() throws IOException {
    try (partial) {
      stream.close();
    }
  }
}
