package casestream.cli.output;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.messages.StoppedException;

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

  /** For a command that reached its result. */
  public static int of(Severity severity) {
    return switch (severity) {
      case NONE -> OK;
      case FOUND_WRONG -> FOUND_WRONG;
      case BAD_INPUT -> BAD_INPUT;
      case UNFINISHED -> UNFINISHED;
      case INTERRUPTED -> INTERRUPTED;
    };
  }

  /** For a command that ended by throwing. */
  public static int of(Throwable cause) {
    if (cause instanceof StoppedException stop && stop.isByUser()) {
      return INTERRUPTED;
    }
    return cause instanceof BadInputException ? BAD_INPUT : UNFINISHED;
  }
}
