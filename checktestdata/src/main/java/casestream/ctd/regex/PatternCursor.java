package casestream.ctd.regex;

/** A position in the text of a pattern. */
final class PatternCursor {
  private final String text;
  private int position;

  PatternCursor(String text) {
    this.text = text;
  }

  boolean isAtEnd() {
    return position == text.length();
  }

  boolean isAt(String expected) {
    return text.startsWith(expected, position);
  }

  boolean isAtAnyOf(String characters) {
    return !isAtEnd() && characters.indexOf(text.charAt(position)) >= 0;
  }

  /** Moves past this text, if it comes next. */
  boolean skip(String expected) {
    boolean isThere = isAt(expected);
    position += isThere ? expected.length() : 0;
    return isThere;
  }

  /** The next character. {@code ifMissing} says what is wrong with a pattern that ends here. */
  char take(String ifMissing) throws RegexSyntaxException {
    if (isAtEnd()) {
      throw new RegexSyntaxException(ifMissing);
    }
    return text.charAt(position++);
  }
}
