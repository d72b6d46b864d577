package casestream.problems.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/**
 * A sliding view of a stream: {@code bytes[position..limit)} is read but not yet consumed. The
 * tokenisers scan these fields directly, and must load them again after {@link #require}.
 */
final class ByteWindow implements Closeable {
  private static final int FIRST_SIZE = 2 << 10;
  private static final int STREAMING_SIZE = 64 << 10;
  private static final int MARKED_SIZE = 1 << 20;
  private static final int NO_MARK = -1;
  private static final byte CTRL_Z = 0x1A;

  byte[] bytes = new byte[FIRST_SIZE];
  int position;
  int limit;

  private final InputStream in;
  private boolean ended;
  private int mark = NO_MARK;

  ByteWindow(InputStream in) {
    this.in = in;
  }

  /** Brings {@code count} bytes into view, or as many as are left. False if none is left. */
  boolean require(int count) throws IOException {
    if (limit - position >= count) {
      return true;
    }
    fill(count);
    return position < limit;
  }

  /** The unsigned byte at an index, or -1 past what is in view. */
  int at(int index) {
    return index < limit ? bytes[index] & 0xFF : -1;
  }

  /** Whether a line ends with the byte at this index. The CR of a CRLF leaves that to its LF. */
  boolean endsLineAt(int index) {
    return bytes[index] == '\n' || (bytes[index] == '\r' && at(index + 1) != '\n');
  }

  /** Whether this is a Ctrl-Z that at most a line end follows. Four bytes must be required. */
  boolean isFinalCtrlZ(int index) {
    if (bytes[index] != CTRL_Z) {
      return false;
    }
    int next = at(index + 1) == '\r' ? index + 2 : index + 1;
    return at(at(next) == '\n' ? next + 1 : next) == -1;
  }

  /**
   * Keeps the bytes from here on, until {@link #rewind}. Memory stays bounded because the stream
   * seems to end once a mebibyte is kept. Marks nest: each is ended with its own result.
   */
  int mark() {
    if (mark == NO_MARK) {
      mark = position;
      return NO_MARK;
    }
    return position - mark;
  }

  /** Goes back to where {@link #mark} returned this value. */
  void rewind(int handle) {
    if (handle == NO_MARK) {
      position = mark;
      mark = NO_MARK;
    } else {
      position = mark + handle;
    }
  }

  /** How many bytes were consumed since the outermost mark. */
  int sinceMark() {
    return position - mark;
  }

  /** Whether fewer than {@code count} bytes are left before the false end that a mark imposes. */
  boolean nearFalseEnd(int count) {
    return !ended && mark == 0 && limit == MARKED_SIZE && limit - position < count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void fill(int count) throws IOException {
    while (limit - position < count && !ended && (limit < bytes.length || makeRoom())) {
      int read = in.read(bytes, limit, bytes.length - limit);
      if (read < 0) {
        ended = true;
      } else {
        limit += read;
      }
    }
  }

  /** Only an input that fills the buffer gets a larger one, so small files stay cheap. */
  private boolean makeRoom() {
    int keepFrom = mark == NO_MARK ? position : mark;
    if (keepFrom == 0 && bytes.length == MARKED_SIZE) {
      return false;
    }
    boolean grow = keepFrom == 0 || bytes.length < STREAMING_SIZE;
    byte[] target = grow ? new byte[2 * bytes.length] : bytes;
    System.arraycopy(bytes, keepFrom, target, 0, limit - keepFrom);
    bytes = target;
    position -= keepFrom;
    limit -= keepFrom;
    if (mark != NO_MARK) {
      mark = 0;
    }
    return true;
  }
}
