package casestream.pipeline.messages;

/** The work could not be finished. The message gives the user the cause. */
public final class UnfinishedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnfinishedException(String message) {
    super(message);
  }
}
