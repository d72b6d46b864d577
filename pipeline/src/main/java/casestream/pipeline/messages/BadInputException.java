package casestream.pipeline.messages;

/** The user's request, or one of their files, is at fault. The message says how. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }
}
