package casestream.ctd.regex;

import java.util.BitSet;

/** Parses a bracket expression, such as {@code [^a-z[:digit:]]}. A backslash is literal in it. */
final class BracketParser {
  private static final String UNCLOSED = "has a [ without a ]";

  private BracketParser() {}

  /** Reads from after the opening bracket to after the closing one. */
  static BitSet parse(PatternCursor cursor) throws RegexSyntaxException {
    boolean isNegated = cursor.skip("^");
    BitSet bytes = new BitSet();
    do {
      if (cursor.skip("[:")) {
        addClass(cursor, bytes);
      } else {
        char low = element(cursor);
        char high = !cursor.isAt("-]") && cursor.skip("-") ? element(cursor) : low;
        if (high < low) {
          throw new RegexSyntaxException("has a range whose end comes before its start");
        }
        bytes.set(low, high + 1);
      }
    } while (!cursor.skip("]"));
    if (isNegated) {
      bytes.flip(0, Regex.BYTE_VALUES);
    }
    return bytes;
  }

  private static char element(PatternCursor cursor) throws RegexSyntaxException {
    String closing = cursor.skip("[.") ? ".]" : cursor.skip("[=") ? "=]" : "";
    char element = cursor.take(UNCLOSED);
    if (!cursor.skip(closing)) {
      throw new RegexSyntaxException("must have exactly one character before " + closing);
    }
    return element;
  }

  private static void addClass(PatternCursor cursor, BitSet bytes) throws RegexSyntaxException {
    StringBuilder name = new StringBuilder();
    while (!cursor.skip(":]")) {
      name.append(cursor.take("has a [: without a :]"));
    }
    // Each two characters are the ends of a range.
    String ranges =
        switch (name.toString()) {
          case "alnum" -> "09AZaz";
          case "alpha" -> "AZaz";
          case "blank" -> "\t\t  ";
          case "cntrl" -> "\0\037\177\177";
          case "digit", "d" -> "09";
          case "graph" -> "!~";
          case "lower" -> "az";
          case "print" -> " ~";
          case "punct" -> "!/:@[`{~";
          case "space", "s" -> "\t\r  ";
          case "upper" -> "AZ";
          case "w" -> "09AZ__az";
          case "xdigit" -> "09AFaf";
          default -> throw new RegexSyntaxException("names an unknown class between [: and :]");
        };
    for (int i = 0; i < ranges.length(); i += 2) {
      bytes.set(ranges.charAt(i), ranges.charAt(i + 1) + 1);
    }
  }
}
