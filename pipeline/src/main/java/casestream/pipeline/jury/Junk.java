package casestream.pipeline.jury;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Texts that are no problem's input or output. Each is the same in every command. */
enum Junk {
  EMPTY,
  NOISE,
  /** Noise after a real input, which finds a validator that never looks for the end. */
  APPENDED;

  private static final int NOISE_BYTES = 1024;

  /** Writes it to a file, and returns the file. */
  Path writeTo(Path file, Path realInput) throws IOException {
    byte[] noise = new byte[this == EMPTY ? 0 : NOISE_BYTES];
    new SplittableRandom(1).nextBytes(noise);
    try (OutputStream out = Files.newOutputStream(file)) {
      if (this == APPENDED) {
        Files.copy(realInput, out);
      }
      out.write(noise);
    }
    return file;
  }

  String describe(String realInput) {
    return switch (this) {
      case EMPTY -> "an empty file";
      case NOISE -> "random bytes";
      case APPENDED -> realInput + " with random bytes after it";
    };
  }
}
