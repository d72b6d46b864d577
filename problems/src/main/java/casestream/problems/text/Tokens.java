package casestream.problems.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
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

  /** What {@link #rehearse} returns for a reading that meets no fault. */
  public static final int NO_FAULT = Integer.MAX_VALUE;

  /** A word this long is refused without looking for its end. */
  private static final int ABSURD_LENGTH = 48;

  /** So many bytes are in view at the start of a word, so no word straddles a refill. */
  private static final int IN_VIEW = 64;

  /** So many digits cannot overflow a long. */
  private static final int SAFE_DIGITS = 18;

  private static final int WIDEST_COUNTED_LINE = 128;

  private final String name;
  private final ByteWindow window;
  private final Consumer<String> warnings;
  private boolean started;
  private boolean titled;
  private long line = 1;

  /** The line of the latest number; 0 before the first. */
  private long numberLine;

  private Tokens(String name, ByteWindow window, Consumer<String> warnings) {
    this.name = name;
    this.window = window;
    this.warnings = warnings;
  }

  /** Opens the source once. Each warning is a line of the form {@code FILE:LINE: text}. */
  public static Tokens open(InputSource source, Consumer<String> warnings) throws IOException {
    return new Tokens(source.name(), ByteWindow.decoding(source.open()), warnings);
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
    if (!endsWord(end) || !range.contains(value)) {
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
    return !skipBlanks();
  }

  /** Whether the next word has a line to itself. Consumes nothing. */
  public boolean nextIsAloneOnLine() throws IOException, InputException {
    if (atEnd() || line == numberLine) {
      return false;
    }
    long wordLine = line;
    int mark = window.mark();
    window.position = wordEnd();
    boolean alone = !skipBlanks() || line != wordLine;
    window.rewind(mark);
    line = wordLine;
    return alone;
  }

  /**
   * How many words each of the next lines holds, leaving out lines with none. A very long line is
   * counted in part, and is the last. Consumes nothing.
   */
  public List<Integer> numbersPerLine(int lines) throws IOException, InputException {
    List<Integer> counts = new ArrayList<>();
    boolean more = !atEnd();
    long firstLine = line;
    int mark = window.mark();
    while (more && counts.size() < lines) {
      long counted = line;
      int words = 0;
      while (more && line == counted) {
        window.position = wordEnd();
        more = ++words < WIDEST_COUNTED_LINE && skipBlanks();
      }
      counts.add(words);
    }
    window.rewind(mark);
    line = firstLine;
    return counts;
  }

  /**
   * Tries a reading on at most the next mebibyte, and consumes nothing. Returns how many bytes it
   * accepted before a fault, or {@link #NO_FAULT}.
   */
  public int rehearse(Reading reading) throws IOException, InputException {
    // The title and its warning are dealt with once, outside the rehearsal.
    atEnd();
    long savedLine = line;
    long savedNumberLine = numberLine;
    int mark = window.mark();
    try {
      reading.read();
      return NO_FAULT;
    } catch (InputException e) {
      return window.nearFalseEnd(IN_VIEW) ? NO_FAULT : window.sinceMark();
    } finally {
      window.rewind(mark);
      line = savedLine;
      numberLine = savedNumberLine;
    }
  }

  /** An error on the line of the latest number. */
  public InputException error(String cause) {
    return new InputException(name, Math.max(1, numberLine), cause);
  }

  /** An error that quotes the next word, then adds the remark. {@link #atEnd} was just false. */
  public InputException unexpected(String expected, String remark) {
    String found = Excerpt.quote(window.bytes, window.position, wordEnd());
    return new InputException(name, line, "expected " + expected + ", but found " + found + remark);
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
        && isPlainBlank(bytes[index])
        && isDigit(bytes[index + 1])
        && isPlainBlank(bytes[index + 2])) {
      lineEnds += (bytes[index] - ' ') >>> 31;
      values[filled++] = bytes[index + 1] - '0';
      index += 2;
    }
    line += lineEnds;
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
      throw new InputException(name, line, range.refusal(value.longValue()));
    }
    consume(end);
    return value.longValue();
  }

  /** Where the next word ends, provided that it is an integer. */
  private int numberEnd(String expected) throws InputException {
    int end = wordEnd();
    int firstDigit = window.position + (window.bytes[window.position] == '-' ? 1 : 0);
    int index = firstDigit;
    while (index < end && isDigit(window.bytes[index])) {
      index++;
    }
    if (index < end || index == firstDigit) {
      throw unexpected(expected, ", which is not a number");
    }
    if (end - window.position >= ABSURD_LENGTH) {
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
    numberLine = line;
  }

  private void skipTitle() throws IOException, InputException {
    if (!skipBlanks() || isDigit(window.bytes[window.position])) {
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
          line,
          "expected a title or numbers, but found both in "
              + title
              + "; give the title a line of its own");
    }
    warnings.accept(name + ":" + line + ": skipped the title line " + title);
    window.position += length;
    titled = true;
  }

  /** Moves to the next word, and tells whether there is one. */
  private boolean skipBlanks() throws IOException {
    while (window.require(IN_VIEW)) {
      int index = window.position;
      byte next = window.bytes[index];
      if (next >= '0') {
        return true;
      } else if (isPlainBlank(next)) {
        line += next == '\n' ? 1 : 0;
        window.position++;
      } else if (next == '#') {
        skipComment();
      } else {
        int blank = blankLength(index);
        if (blank == 0) {
          return true;
        }
        line += window.endsLineAt(index) ? 1 : 0;
        window.position += blank;
      }
    }
    return false;
  }

  private void skipComment() throws IOException {
    while (window.require(1)
        && window.bytes[window.position] != '\n'
        && window.bytes[window.position] != '\r') {
      window.position++;
    }
  }

  private int wordEnd() {
    int end = window.position + 1;
    while (end - window.position < ABSURD_LENGTH && !endsWord(end)) {
      end++;
    }
    return end;
  }

  private boolean endsWord(int index) {
    int next = window.at(index);
    if (next == ' ' || next == '\n' || next == -1 || next == '#') {
      return true;
    }
    // After another high byte, 0xA0 is a part of some character and no Latin-1 space.
    boolean continues = next == 0xA0 && index > window.position && window.bytes[index - 1] < 0;
    return !continues && blankLength(index) > 0;
  }

  /** The length in bytes of the blank at an index; 0 if there is none. */
  private int blankLength(int index) {
    return switch (window.at(index)) {
      case ' ', '\t', '\n', 0x0B, '\f', '\r' -> 1;
      // The no-break space in Latin-1 and in UTF-8, then its figure and narrow forms.
      case 0xA0 -> 1;
      case 0xC2 -> window.at(index + 1) == 0xA0 ? 2 : 0;
      case 0xE2 -> {
        int last = window.at(index + 2);
        yield window.at(index + 1) == 0x80 && (last == 0x87 || last == 0xAF) ? 3 : 0;
      }
      default -> window.isFinalCtrlZ(index) ? 1 : 0;
    };
  }

  /** A space or an LF, told without a branch between them: the ends of rows are hard to predict. */
  private static boolean isPlainBlank(byte character) {
    return (character - ' ') * (character - '\n') == 0;
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }
}
