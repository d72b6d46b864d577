package casestream.cli.console;

/** What a command's exit status means. Where several apply, the highest is returned. */
public final class ExitCode {
  /** Done, and nothing was found wrong. */
  public static final int OK = 0;

  /** A wrong output, a failing verdict or a replay difference was found. */
  public static final int FOUND_WRONG = 1;

  /** Bad usage or bad input. */
  public static final int BAD_INPUT = 2;

  /** The command could not finish. */
  public static final int UNFINISHED = 3;

  /** Stopped by a signal, as shells expect it to be reported. */
  public static final int INTERRUPTED = 130;

  private ExitCode() {}
}
