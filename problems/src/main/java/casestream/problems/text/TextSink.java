package casestream.problems.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Buffered ASCII output. The buffer starts small and grows with use, so a sink for each tiny file
 * is cheap. The caller flushes the sink and closes the stream.
 */
public final class TextSink implements Flushable {
  private static final int FIRST_SIZE = 256;
  private static final int FULL_SIZE = 256 << 10;

  /** A sign, 19 digits and a separator. */
  private static final int LONGEST_NUMBER = 21;

  /** For 0..999: three digits from the lowest byte up, then how many of them are significant. */
  private static final int[] DIGITS = new int[1000];

  static {
    for (int value = 0; value < DIGITS.length; value++) {
      int significant = value < 10 ? 1 : value < 100 ? 2 : 3;
      DIGITS[value] =
          ('0' + value / 100)
              | (('0' + value / 10 % 10) << 8)
              | (('0' + value % 10) << 16)
              | (significant << 24);
    }
  }

  private final OutputStream out;
  private byte[] buffer = new byte[FIRST_SIZE];
  private int size;

  /** A sink that writes to the stream when its buffer is full, and when flushed. */
  public TextSink(OutputStream out) {
    this.out = out;
  }

  /** Writes bytes as they are. */
  public void write(byte[] bytes) throws IOException {
    write(bytes, bytes.length);
  }

  /** Writes the start of an array. */
  public void write(byte[] bytes, int length) throws IOException {
    if (length >= FULL_SIZE) {
      drain();
      out.write(bytes, 0, length);
      return;
    }
    reserve(length);
    System.arraycopy(bytes, 0, buffer, size, length);
    size += length;
  }

  /** Writes ASCII text. */
  public void writeAscii(String text) throws IOException {
    write(text.getBytes(US_ASCII));
  }

  /** Writes one ASCII character. */
  public void writeAscii(char character) throws IOException {
    reserve(1);
    buffer[size++] = (byte) character;
  }

  /** Writes a number in decimal. */
  public void writeNumber(long value) throws IOException {
    reserve(LONGEST_NUMBER);
    size = put(value, size);
  }

  /** Writes a number in decimal, then an ASCII separator. */
  public void writeNumber(long value, char separator) throws IOException {
    reserve(LONGEST_NUMBER);
    int end = put(value, size);
    buffer[end] = (byte) separator;
    size = end + 1;
  }

  @Override
  public void flush() throws IOException {
    drain();
    out.flush();
  }

  private int put(long value, int index) {
    if (value < 0 || value >= 1000) {
      return putLong(value, index);
    }
    int digits = DIGITS[(int) value];
    int significant = digits >>> 24;
    // Three bytes are stored whatever the length, which spares a branch; the surplus is
    // overwritten.
    putThree(digits >>> (8 * (3 - significant)), index);
    return index + significant;
  }

  private int putLong(long value, int index) {
    if (value < 0) {
      byte[] text = Long.toString(value).getBytes(US_ASCII);
      System.arraycopy(text, 0, buffer, index, text.length);
      return index + text.length;
    }
    int end = put(value / 1000, index);
    putThree(DIGITS[(int) (value % 1000)], end);
    return end + 3;
  }

  private void putThree(int digits, int index) {
    buffer[index] = (byte) digits;
    buffer[index + 1] = (byte) (digits >>> 8);
    buffer[index + 2] = (byte) (digits >>> 16);
  }

  private void reserve(int count) throws IOException {
    if (buffer.length - size < count) {
      makeRoom(count);
    }
  }

  private void makeRoom(int count) throws IOException {
    if (size + count > FULL_SIZE) {
      drain();
    }
    if (buffer.length - size < count) {
      buffer = Arrays.copyOf(buffer, Math.min(FULL_SIZE, 4 * (size + count)));
    }
  }

  private void drain() throws IOException {
    // Emptied first, so that a flush after a failed write cannot repeat bytes.
    int count = size;
    size = 0;
    if (count > 0) {
      out.write(buffer, 0, count);
    }
  }
}
