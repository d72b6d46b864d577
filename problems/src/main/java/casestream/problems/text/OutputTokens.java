package casestream.problems.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * A program's output, split at ASCII white space and compared as text without regard to ASCII case,
 * as the ICPC default validator does. The caller closes the stream.
 */
public final class OutputTokens {
  /** What {@link #nextNumber} returns for anything but a plainly written number. */
  public static final long NO_NUMBER = -1;

  /** No right answer has a token this long, so the rest of one is never held. */
  private static final int ABSURD_LENGTH = 48;

  private static final int IN_VIEW = 64;
  private static final int SAFE_DIGITS = 18;

  private final ByteWindow window;
  private long line = 1;
  private long tokenLine = 1;

  /** The current token is this many bytes just before the window's position; 0 at the end. */
  private int length;

  /** Output exactly as a program wrote it. */
  public OutputTokens(InputStream in) {
    window = new ByteWindow(in);
  }

  /** Moves to the next token, and tells whether there is one. */
  public boolean advance() throws IOException {
    if (length == ABSURD_LENGTH) {
      while (window.require(IN_VIEW) && !isBlank(window.position)) {
        window.position++;
      }
    }
    while (window.require(IN_VIEW) && isBlank(window.position)) {
      line += window.endsLineAt(window.position++) ? 1 : 0;
    }
    int end = window.position;
    int stop = Math.min(window.limit, end + ABSURD_LENGTH);
    while (end < stop && !isBlank(end)) {
      end++;
    }
    length = end - window.position;
    window.position = end;
    if (length > 0) {
      tokenLine = line;
    }
    return length > 0;
  }

  /** Reads a token as a number with no sign and no leading zero, or else {@link #NO_NUMBER}. */
  public long nextNumber() throws IOException {
    if (!advance() || length > SAFE_DIGITS) {
      return NO_NUMBER;
    }
    int start = window.position - length;
    if (length > 1 && window.bytes[start] == '0') {
      return NO_NUMBER;
    }
    long value = 0;
    for (int index = start; index < window.position; index++) {
      int digit = window.bytes[index] - '0';
      if (digit < 0 || digit > 9) {
        return NO_NUMBER;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /** Reads a token, and names the fault unless it is this ASCII word. */
  public Optional<OutputFault> expect(String word) throws IOException {
    return advance() && is(word) ? Optional.empty() : Optional.of(mismatch("'" + word + "'"));
  }

  /** Reads a token, and names the fault unless it is this number, which is not negative. */
  public Optional<OutputFault> expect(long value, String meaning) throws IOException {
    return nextNumber() == value
        ? Optional.empty()
        : Optional.of(mismatch(value + " (" + meaning + ")"));
  }

  /** Says that the current token, or the end of the output, is not what was expected. */
  public OutputFault mismatch(String expected) {
    return fault(
        expected,
        length == 0
            ? "the end of the output"
            : Excerpt.quote(window.bytes, window.position - length, window.position));
  }

  /** A fault on the line of the latest token. */
  public OutputFault fault(String expected, String found) {
    return OutputFault.mismatch(tokenLine, expected, found);
  }

  private boolean is(String word) {
    if (length != word.length()) {
      return false;
    }
    for (int index = 0; index < length; index++) {
      if (lower(window.bytes[window.position - length + index]) != lower(word.charAt(index))) {
        return false;
      }
    }
    return true;
  }

  private boolean isBlank(int index) {
    byte next = window.bytes[index];
    return next <= ' ' && (next == ' ' || (next >= '\t' && next <= '\r'));
  }

  private static int lower(int character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
  }
}
