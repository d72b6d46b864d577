package casestream.pipeline.generate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/** The bytes of a file: their SHA-256, and a file that has them until the tests are written. */
record Content(String digest, Path file) {
  static Content of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new Content(DigestUtils.sha256Hex(in), file);
    }
  }
}
