package casestream.pipeline.messages;

import java.util.concurrent.CancellationException;

/**
 * The work was told to stop, for the reason in the message. It is a cancellation, so a worker that
 * meets it leaves its batch for later, and records no failure.
 */
public final class StoppedException extends CancellationException {
  private static final long serialVersionUID = 1L;

  private final boolean byUser;

  private StoppedException(String message, boolean byUser) {
    super(message);
    this.byUser = byUser;
  }

  /** For Ctrl-C or a signal. */
  public static StoppedException interrupted() {
    return new StoppedException("interrupted", true);
  }

  /** For any other reason, such as a time-out or a failed broker. */
  public static StoppedException because(String message) {
    return new StoppedException(message, false);
  }

  public boolean isByUser() {
    return byUser;
  }

  /** The same, with advice after its message. */
  public StoppedException advising(String advice) {
    return new StoppedException(getMessage() + "; " + advice, byUser);
  }
}
