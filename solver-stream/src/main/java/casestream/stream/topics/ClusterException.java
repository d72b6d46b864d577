package casestream.stream.topics;

import org.apache.kafka.common.errors.GroupAuthorizationException;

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
    if (cause instanceof GroupAuthorizationException refusal) {
      // Read implies Describe, so it is missing whichever of them was refused.
      return "this Kafka user lacks the Read right on %s (Describe is enough to publish to a pool)"
          .formatted(refusal.groupId() == null ? "that group" : "the group " + refusal.groupId());
    }
    Throwable next = cause.getCause();
    if (next != null && next.getMessage() != null) {
      return innermost(next);
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
