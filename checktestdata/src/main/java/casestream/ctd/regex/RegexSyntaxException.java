package casestream.ctd.regex;

/** A pattern is malformed, or too large. */
public final class RegexSyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  RegexSyntaxException(String reason) {
    super("the regular expression " + reason);
  }
}
