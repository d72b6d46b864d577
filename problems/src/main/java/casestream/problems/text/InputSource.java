package casestream.problems.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input that has a name. */
public interface InputSource {
  /** What messages call it. */
  String name();

  /** A stream from its first byte, which the caller closes. */
  InputStream open() throws IOException;

  /** A file, named by the path as given. */
  static InputSource of(Path file) {
    return new InputSource() {
      @Override
      public String name() {
        return file.toString();
      }

      @Override
      public InputStream open() throws IOException {
        return Files.newInputStream(file);
      }
    };
  }

  /** Bytes in memory, which are not copied. */
  static InputSource of(String name, byte[] bytes) {
    return new InputSource() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public InputStream open() {
        return new ByteArrayInputStream(bytes);
      }
    };
  }
}
