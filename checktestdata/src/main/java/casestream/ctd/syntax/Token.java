package casestream.ctd.syntax;

import casestream.ctd.value.Values;

/**
 * One word of a script.
 *
 * @param text as it is written, so that of a string includes its quotes
 * @param value that of a literal; otherwise the text
 * @param followsSpace whether white space or a comment comes before it
 */
record Token(Kind kind, String text, Object value, int line, boolean followsSpace) {
  enum Kind {
    KEYWORD,
    SYMBOL,
    NAME,
    LITERAL,
    END_OF_SCRIPT
  }

  boolean is(String expected) {
    return text.equals(expected);
  }

  String describe() {
    return kind == Kind.END_OF_SCRIPT
        ? "the end of the script"
        : Values.describe(value instanceof String ? value : text);
  }
}
