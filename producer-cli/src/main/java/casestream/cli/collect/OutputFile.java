package casestream.cli.collect;

import casestream.cli.console.Causes;
import casestream.cli.console.Stop;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** A file that appears whole, when it is committed, or not at all. */
public final class OutputFile implements Closeable {
  private final Path target;
  private final Path partial;
  private final OutputStream stream;

  /** Writes a file's content. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  OutputFile(Path target) throws IOException {
    this.target = target;
    partial = Leftovers.newName(folderOf(target));
    stream = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW);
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

  static Stop cannotWrite(Path target, IOException cause) {
    return Stop.unfinished("cannot write " + target + ": " + Causes.reason(cause));
  }

  OutputStream stream() {
    return stream;
  }

  void commit() throws IOException {
    stream.close();
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Discards the file, unless it was committed. */
  @Override
  public void close() throws IOException {
    try (stream) {
      Files.deleteIfExists(partial);
    }
  }
}
