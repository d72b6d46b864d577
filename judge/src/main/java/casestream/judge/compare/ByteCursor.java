package casestream.judge.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Walks a stream of any length byte by byte, knowing its line and the start of its token. */
final class ByteCursor {
  static final int END = -1;

  /** A longer token is compared as text, whatever it looks like. */
  private static final int LONGEST_KEPT = 1 << 16;

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int position;
  private int limit;
  private long line = 1;
  private byte[] token = new byte[64];
  private long tokenLength;

  ByteCursor(InputStream in) {
    this.in = in;
  }

  static boolean isSpace(int next) {
    return next == ' ' || (next >= '\t' && next <= '\r');
  }

  int peek() throws IOException {
    if (position == limit) {
      position = 0;
      limit = Math.max(0, in.read(buffer));
    }
    return limit == 0 ? END : buffer[position] & 0xFF;
  }

  /** Passes the byte that {@link #peek} showed. */
  void skip() {
    if (buffer[position++] == '\n') {
      line++;
    }
  }

  void startToken() {
    tokenLength = 0;
  }

  /** Takes the next byte of the current token, or {@link #END} after its last. */
  int nextInToken() throws IOException {
    int next = peek();
    if (next == END || isSpace(next)) {
      return END;
    }
    position++;
    if (tokenLength < LONGEST_KEPT) {
      if (tokenLength == token.length) {
        token = Arrays.copyOf(token, 2 * token.length);
      }
      token[(int) tokenLength] = (byte) next;
    }
    tokenLength++;
    return next;
  }

  /** The token so far, or nothing if it was too long to keep. */
  String token() {
    return tokenLength > LONGEST_KEPT ? "" : new String(token, 0, (int) tokenLength, ISO_8859_1);
  }

  String quoteToken() {
    return quote(token, (int) Math.min(tokenLength, LONGEST_KEPT));
  }

  /** Reads and quotes what is left of this line, with its end. */
  String quoteRest() throws IOException {
    byte[] rest = new byte[64];
    int length = 0;
    while (length < rest.length && peek() != END && (length == 0 || rest[length - 1] != '\n')) {
      rest[length++] = buffer[position++];
    }
    return quote(rest, length);
  }

  long line() {
    return line;
  }

  private static String quote(byte[] bytes, int length) {
    return length == 0 ? "the end of the output" : Quoting.bytes(bytes, length);
  }
}
