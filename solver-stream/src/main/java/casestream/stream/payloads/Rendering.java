package casestream.stream.payloads;

import casestream.problems.text.TextSink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Some judge text that has yet to be written. */
@FunctionalInterface
public interface Rendering {
  void writeTo(TextSink out) throws IOException;

  /** Writes the text to memory. */
  static byte[] bytes(Rendering text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      TextSink out = new TextSink(bytes);
      text.writeTo(out);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
