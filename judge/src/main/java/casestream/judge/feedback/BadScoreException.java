package casestream.judge.feedback;

/**
 * A score that cannot be used. The message is a phrase whose subject is the program that gave it.
 */
public final class BadScoreException extends Exception {
  private static final long serialVersionUID = 1L;

  BadScoreException(String message) {
    super(message);
  }
}
