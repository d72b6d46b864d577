package casestream.cli.console;

import java.util.concurrent.CancellationException;

/**
 * Ends a command with a message for its user. It is a cancellation, so a worker that meets it in a
 * wait leaves its batch for later instead of recording a failure.
 */
public final class Stop extends CancellationException {
  private static final long serialVersionUID = 1L;

  private final int exitCode;

  Stop(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  /** For bad usage or bad input. */
  public static Stop badInput(String message) {
    return new Stop(ExitCode.BAD_INPUT, message);
  }

  /** For work that could not be finished. */
  public static Stop unfinished(String message) {
    return new Stop(ExitCode.UNFINISHED, message);
  }

  public int exitCode() {
    return exitCode;
  }

  /** Whether the user asked for it, by Ctrl-C or a signal. */
  public boolean isInterruption() {
    return exitCode == ExitCode.INTERRUPTED;
  }

  /** The same stop, with advice after its message. */
  public Stop advising(String advice) {
    return new Stop(exitCode, getMessage() + "; " + advice);
  }
}
