package casestream.problems.text;

/** A fault in an input. The message is {@code FILE:LINE: cause}, ready to be shown. */
public final class InputException extends Exception {
  private static final long serialVersionUID = 1;

  /** The cause says what was expected, and what was found. Lines count from 1. */
  public InputException(String file, long line, String cause) {
    super(file + ":" + line + ": " + cause);
  }
}
