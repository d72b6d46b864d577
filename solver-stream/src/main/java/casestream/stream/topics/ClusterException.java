package casestream.stream.topics;

/** Kafka or the registry could not do what was asked. The message is written for users. */
public final class ClusterException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** With no underlying exception. */
  public ClusterException(String message) {
    super(message);
  }

  /** Says what failed, and adds the innermost cause's own words. */
  public ClusterException(String what, Throwable cause) {
    super(what + ": " + innermost(cause), cause);
  }

  private static String innermost(Throwable cause) {
    Throwable next = cause.getCause();
    if (next != null && next.getMessage() != null) {
      return innermost(next);
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
