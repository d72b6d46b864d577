package casestream.problems.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * UTF-16 as UTF-8. An {@code InputStreamReader} misreads two forms that we accept. It drops the
 * character after a lone surrogate, and if that ends a comment, the next line vanishes with it. And
 * it does not pass on the one-byte Ctrl-Z that DOS tools append.
 */
final class Utf16Stream extends InputStream {
  private static final int CHUNK_BYTES = 4096;

  private final InputStream in;
  private final ByteOrder order;
  private ByteArrayInputStream chunk = new ByteArrayInputStream(new byte[0]);

  Utf16Stream(InputStream in, boolean bigEndian) {
    this.in = in;
    this.order = bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  @Override
  public int read() throws IOException {
    return current().read();
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    return current().read(target, offset, length);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private String decode(byte[] units) {
    return ByteBuffer.wrap(units).order(order).asCharBuffer().toString();
  }

  private ByteArrayInputStream current() throws IOException {
    if (chunk.available() == 0) {
      byte[] units = in.readNBytes(CHUNK_BYTES);
      String text = decode(units);
      if (units.length == CHUNK_BYTES
          && Character.isHighSurrogate(text.charAt(text.length() - 1))) {
        // The other half of this character would be in the next chunk.
        units = in.readNBytes(2);
        text += decode(units);
      }
      if (units.length % 2 == 1) {
        // Half a character must not pass for a clean end. DOS tools append Ctrl-Z as one byte.
        text += units[units.length - 1] == 0x1A ? (char) 0x1A : (char) 0xFFFD;
      }
      chunk = new ByteArrayInputStream(text.getBytes(UTF_8));
    }
    return chunk;
  }
}
