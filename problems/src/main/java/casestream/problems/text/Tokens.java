package casestream.problems.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The numbers of an input as people keep it: with any line ends, a byte order mark, no-break
 * spaces, {@code #} comments, a title or a final Ctrl-Z. Memory does not grow with the input.
 */
public final class Tokens implements Closeable {
  /** One way to read the rest of an input. */
  @FunctionalInterface
  public interface Reading {
    void read() throws IOException, InputException;
  }

  /** What {@link #tryReading} returns for a reading that meets no fault. */
  public static final int NO_FAULT = Integer.MAX_VALUE;

  /** This many digits cannot overflow a long. */
  private static final int SAFE_DIGITS = 18;

  private static final int WIDEST_COUNTED_LINE = 128;

  private final String name;
  private final ByteWindow window;
  private final Words words;
  private final Consumer<String> warnings;
  private boolean started;
  private boolean titled;

  /** The line of the latest number; 0 before the first. */
  private long numberLine;

  private Tokens(String name, ByteWindow window, Consumer<String> warnings) {
    this.name = name;
    this.window = window;
    this.words = new Words(name, window);
    this.warnings = warnings;
  }

  /** Opens the source once. Each warning is a line of the form {@code FILE:LINE: text}. */
  public static Tokens open(InputSource source, Consumer<String> warnings) throws IOException {
    InputStream in = source.open();
    try {
      return new Tokens(source.name(), new ByteWindow(SavedText.asUtf8(in)), warnings);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Reads the next number, which must be there and in the range. */
  public long next(Range range) throws IOException, InputException {
    if (atEnd()) {
      throw endedBefore(range.describe());
    }
    byte[] bytes = window.bytes;
    int end = window.position;
    int stop = Math.min(window.limit, end + SAFE_DIGITS);
    long value = 0;
    while (end < stop && isDigit(bytes[end])) {
      value = value * 10 + (bytes[end++] - '0');
    }
    if (!words.endsWord(end) || !range.contains(value)) {
      return nextUnusual(range);
    }
    consume(end);
    return value;
  }

  /** As {@link #next}, for a range within the ints. */
  public int nextInt(Range range) throws IOException, InputException {
    return Math.toIntExact(next(range));
  }

  /** As {@link #nextInt} for every element; much faster on a grid of single digits. */
  public void fill(int[] values, Range range) throws IOException, InputException {
    boolean anyDigitFits = range.contains(0) && range.contains(9);
    int filled = 0;
    while (filled < values.length) {
      values[filled++] = nextInt(range);
      if (anyDigitFits) {
        filled = fillWithDigits(values, filled);
      }
    }
  }

  /** Passes over the next number, which must be there but may have any value. */
  public void skipNumber() throws IOException, InputException {
    if (atEnd()) {
      throw endedBefore("a number");
    }
    consume(numberEnd("a number"));
  }

  /** Whether nothing but blanks and comments is left. */
  public boolean atEnd() throws IOException, InputException {
    if (!started) {
      started = true;
      skipTitle();
    }
    return !words.skipBlanks();
  }

  /** Whether the next word has a line to itself. Consumes nothing. */
  public boolean nextIsAloneOnLine() throws IOException, InputException {
    if (atEnd() || words.line == numberLine) {
      return false;
    }
    long wordLine = words.line;
    int mark = window.mark();
    window.position = words.wordEnd();
    boolean alone = !words.skipBlanks() || words.line != wordLine;
    window.rewind(mark);
    words.line = wordLine;
    return alone;
  }

  /**
   * How many words each of the next lines holds, leaving out lines with none. A very long line is
   * counted in part, and is the last. Consumes nothing.
   */
  public List<Integer> numbersPerLine(int lines) throws IOException, InputException {
    List<Integer> counts = new ArrayList<>();
    boolean more = !atEnd();
    long firstLine = words.line;
    int mark = window.mark();
    while (more && counts.size() < lines) {
      long counted = words.line;
      int count = 0;
      while (more && words.line == counted) {
        window.position = words.wordEnd();
        more = ++count < WIDEST_COUNTED_LINE && words.skipBlanks();
      }
      counts.add(count);
    }
    window.rewind(mark);
    words.line = firstLine;
    return counts;
  }

  /**
   * Tries a reading on at most the next mebibyte, and consumes nothing. Returns how many bytes it
   * accepted before a fault, or {@link #NO_FAULT}.
   */
  public int tryReading(Reading reading) throws IOException, InputException {
    // The title and its warning are dealt with once, before the reading is tried.
    atEnd();
    long savedLine = words.line;
    long savedNumberLine = numberLine;
    int mark = window.mark();
    try {
      reading.read();
      return NO_FAULT;
    } catch (InputException e) {
      return window.nearFalseEnd(Words.IN_VIEW) ? NO_FAULT : window.sinceMark();
    } finally {
      window.rewind(mark);
      words.line = savedLine;
      numberLine = savedNumberLine;
    }
  }

  /** An error on the line of the latest number. */
  public InputException error(String cause) {
    return new InputException(name, Math.max(1, numberLine), cause);
  }

  /** An error that quotes the next word, then adds the remark. {@link #atEnd} was just false. */
  public InputException unexpected(String expected, String remark) {
    String found = Excerpt.quote(window.bytes, window.position, words.wordEnd());
    return new InputException(
        name, words.line, "expected " + expected + ", but found " + found + remark);
  }

  @Override
  public void close() throws IOException {
    window.close();
  }

  /** Takes lone digits that each follow one space or LF, and returns how much is then filled. */
  private int fillWithDigits(int[] values, int from) {
    byte[] bytes = window.bytes;
    int index = window.position;
    int stop = Math.min(values.length, from + (window.limit - index - 1) / 2);
    int filled = from;
    int lineEnds = 0;
    while (filled < stop
        && Words.isPlainBlank(bytes[index])
        && isDigit(bytes[index + 1])
        && Words.isPlainBlank(bytes[index + 2])) {
      lineEnds += (bytes[index] - ' ') >>> 31;
      values[filled++] = bytes[index + 1] - '0';
      index += 2;
    }
    words.line += lineEnds;
    consume(index);
    return filled;
  }

  /** Everything but a short number in range: a long one, or a fault. */
  private long nextUnusual(Range range) throws InputException {
    int end = numberEnd(range.describe());
    BigInteger value =
        new BigInteger(
            new String(window.bytes, window.position, end - window.position, ISO_8859_1));
    if (value.bitLength() >= Long.SIZE) {
      throw unexpected(range.describe(), ", which is out of range");
    }
    if (!range.contains(value.longValue())) {
      throw new InputException(name, words.line, range.refusal(value.longValue()));
    }
    consume(end);
    return value.longValue();
  }

  /** Where the next word ends, provided that it is an integer. */
  private int numberEnd(String expected) throws InputException {
    int end = words.wordEnd();
    int firstDigit = window.position + (window.bytes[window.position] == '-' ? 1 : 0);
    int index = firstDigit;
    while (index < end && isDigit(window.bytes[index])) {
      index++;
    }
    if (index < end || index == firstDigit) {
      throw unexpected(expected, ", which is not a number");
    }
    if (end - window.position >= Words.ABSURD_LENGTH) {
      throw unexpected(expected, ", which is far too long");
    }
    return end;
  }

  private InputException endedBefore(String expected) {
    String found = "the input ends early";
    if (numberLine == 0) {
      found = titled ? "the input is empty after its title line" : "the input is empty";
    }
    return error("expected " + expected + ", but " + found);
  }

  private void consume(int end) {
    window.position = end;
    numberLine = words.line;
  }

  private void skipTitle() throws IOException, InputException {
    if (!words.skipBlanks() || isDigit(window.bytes[window.position])) {
      return;
    }
    int length = Title.length(window);
    if (length == 0) {
      return;
    }
    String title = Excerpt.quote(window.bytes, window.position, window.position + length);
    if (Title.holdsData(window, length)) {
      throw new InputException(
          name,
          words.line,
          "expected a title or numbers, but found both in "
              + title
              + "; give the title a line of its own");
    }
    warnings.accept(name + ":" + words.line + ": skipped the title line " + title);
    window.position += length;
    titled = true;
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }
}
