package casestream.spec.input;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The text of a legal input. */
public final class Input {
  private final byte[] bytes;
  private final int size;
  private final Measure measure;

  Input(byte[] bytes, int size, Measure measure) {
    this.bytes = bytes;
    this.size = size;
    this.measure = measure;
  }

  /** In bytes. */
  public int size() {
    return size;
  }

  public Measure measure() {
    return measure;
  }

  /** A view of its bytes. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  /** Writes it as a file, and returns that. */
  public Path save(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      writeTo(out);
    }
    return file;
  }

  public void writeTo(OutputStream out) throws IOException {
    // In pieces: a file's channel would copy one large array into as much native memory.
    for (int start = 0; start < size; start += 1 << 16) {
      out.write(bytes, start, Math.min(1 << 16, size - start));
    }
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, StandardCharsets.US_ASCII);
  }
}
