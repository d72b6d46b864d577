package casestream.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Reads one input in exact form: single spaces, LF line ends, no leading zeros and no negative
 * zero. Anything else throws {@link IllegalArgumentException}. It also records which bounds the
 * input reaches, and where each value stands.
 */
final class StrictReader {
  /**
   * A value at characters {@code start} (inclusive) to {@code end} (exclusive), and two texts that
   * are each illegal in its place. For a string, {@code tooSmall} has a character outside the
   * alphabet and {@code tooLarge} is too long.
   */
  record Token(int start, int end, String tooSmall, String tooLarge) {}

  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]*");
  private static final Pattern REAL = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");
  private static final int LONGEST_NUMBER = 40;

  private final String text;
  private final Map<String, Boolean> leastReached = new LinkedHashMap<>();
  private final Map<String, Boolean> greatestReached = new LinkedHashMap<>();

  // Tokens are built on demand, because most callers with a large input never ask for them.
  private final List<Supplier<Token>> tokens = new ArrayList<>();

  // Many short words share one overlong replacement, which may be far longer than they are.
  private final Map<Integer, String> overlong = new HashMap<>();

  private int position;

  StrictReader(String text) {
    this.text = text;
  }

  int integer(String name, int least, int greatest) {
    return (int) longInteger(name, least, greatest);
  }

  long longInteger(String name, long least, long greatest) {
    int start = position;
    // NumberFormatException, for a value beyond long, is an IllegalArgumentException too.
    long value = Long.parseLong(number(name, INTEGER));
    int end = position;
    count(name, value, least, greatest);
    tokens.add(() -> new Token(start, end, Long.toString(least - 1), Long.toString(greatest + 1)));
    return value;
  }

  /** Reads a whole line of integers. */
  int[] integerLine(String name, int length, int least, int greatest) {
    int[] values = new int[length];
    for (int i = 0; i < length; i++) {
      if (i > 0) {
        space();
      }
      values[i] = integer(name, least, greatest);
    }
    newline();
    return values;
  }

  /**
   * Reads a real with at most that many decimals. The result has exactly that scale, so equal
   * values are {@code equals}. The token's replacements miss the bounds by one in the last decimal.
   */
  BigDecimal real(String name, long least, long greatest, int decimals) {
    int start = position;
    BigDecimal value = new BigDecimal(number(name, REAL));
    int end = position;
    require(value.scale() <= decimals, "no more decimals than allowed");
    require(value.signum() != 0 || text.charAt(start) != '-', "no negative zero");
    BigDecimal low = BigDecimal.valueOf(least);
    BigDecimal high = BigDecimal.valueOf(greatest);
    if (value.compareTo(low) < 0 || value.compareTo(high) > 0) {
      throw expected(name + " in " + least + ".." + greatest + ", not " + value);
    }
    leastReached.merge(name, value.compareTo(low) == 0, Boolean::logicalOr);
    greatestReached.merge(name, value.compareTo(high) == 0, Boolean::logicalOr);
    BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
    tokens.add(
        () ->
            new Token(
                start, end, low.subtract(step).toPlainString(), high.add(step).toPlainString()));
    return value.setScale(decimals);
  }

  /** Reads a string, and records the bounds of its length under the name {@code |name|}. */
  String string(String name, String alphabet, int shortest, int longest) {
    int start = position;
    String value = word();
    int end = position;
    count("|" + name + "|", value.length(), shortest, longest);
    for (int i = 0; i < value.length(); i++) {
      if (alphabet.indexOf(value.charAt(i)) < 0) {
        throw expected(name + " to hold only " + alphabet);
      }
    }
    tokens.add(
        () ->
            new Token(
                start, end, outside(alphabet) + value.substring(1), tooLong(alphabet, longest)));
    return value;
  }

  /** Reads a fixed number, such as a 0 of the closing line. It is a token, but has no bounds. */
  void literal(int value) {
    int start = position;
    require(word().equals(Integer.toString(value)), "the literal " + value);
    int end = position;
    tokens.add(() -> new Token(start, end, Long.toString(value - 1L), Long.toString(value + 1L)));
  }

  /** Checks and records a number that is not written in the input, such as a count of cases. */
  void count(String name, long value, long least, long greatest) {
    if (value < least || value > greatest) {
      throw expected(name + " in " + least + ".." + greatest + ", not " + value);
    }
    leastReached.merge(name, value == least, Boolean::logicalOr);
    greatestReached.merge(name, value == greatest, Boolean::logicalOr);
  }

  /** Checks and records a sum over the whole input. */
  void total(String name, long value, long greatest) {
    if (value > greatest) {
      throw expected(name + " at most " + greatest + ", not " + value);
    }
    greatestReached.merge(name, value == greatest, Boolean::logicalOr);
  }

  boolean nextIs(String prefix) {
    return text.startsWith(prefix, position);
  }

  void space() {
    require(nextIs(" "), "a space");
    position++;
  }

  void newline() {
    require(nextIs("\n"), "the end of the line");
    position++;
  }

  void end() {
    require(position == text.length(), "the end of the file");
  }

  void require(boolean holds, String what) {
    if (!holds) {
      throw expected(what);
    }
  }

  /**
   * Has the keys "N least" and "N greatest" for each name N that was read, and only the second for
   * a total. A key is true if some value was equal to that bound.
   */
  Map<String, Boolean> bounds() {
    Map<String, Boolean> bounds = new LinkedHashMap<>();
    leastReached.forEach((name, reached) -> bounds.put(name + " least", reached));
    greatestReached.forEach((name, reached) -> bounds.put(name + " greatest", reached));
    return bounds;
  }

  /** Every value read so far, in order. Each call builds the list anew. */
  List<Token> tokens() {
    return tokens.stream().map(Supplier::get).toList();
  }

  private String word() {
    int start = position;
    while (position < text.length()
        && text.charAt(position) != ' '
        && text.charAt(position) != '\n') {
      position++;
    }
    require(position > start, "a value");
    return text.substring(start, position);
  }

  private String number(String name, Pattern form) {
    String word = word();
    if (word.length() > LONGEST_NUMBER || !form.matcher(word).matches()) {
      throw expected(name + " as a plain number");
    }
    return word;
  }

  private static char outside(String alphabet) {
    char candidate = '!';
    while (alphabet.indexOf(candidate) >= 0) {
      candidate++;
    }
    return candidate;
  }

  private String tooLong(String alphabet, int longest) {
    return overlong.computeIfAbsent(longest, key -> alphabet.substring(0, 1).repeat(longest + 1));
  }

  private IllegalArgumentException expected(String what) {
    long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
    return new IllegalArgumentException("line " + line + ": expected " + what);
  }
}
