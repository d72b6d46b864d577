package casestream.cli.collect;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What went wrong in a run that nevertheless went on. Each fault is printed as it is found. */
public final class Faults {
  private static final int KEPT = 1_000;

  private final Terminal terminal;
  private final List<String> messages = new ArrayList<>();
  private int exitCode = ExitCode.OK;

  /** None so far. */
  public Faults(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Reports a fault that calls for at least this exit code. */
  public void report(int code, String message) {
    terminal.say(message);
    exitCode = Math.max(exitCode, code);
    if (messages.size() < KEPT) {
      messages.add(message);
    }
  }

  void warn(String message) {
    terminal.say(message);
  }

  /** The first thousand messages. */
  public List<String> messages() {
    return messages;
  }

  public int exitCode() {
    return exitCode;
  }

  /** The exit code for a batch that was not solved. */
  public static int codeOf(ResultBatch result) {
    return result.getOutcome() == Outcome.INVALID ? ExitCode.BAD_INPUT : ExitCode.UNFINISHED;
  }

  /** Why a batch was not solved. */
  public static String describe(ResultBatch result) {
    String outcome = result.getOutcome().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return "batch %d of %s, on worker %s: %s: %s"
        .formatted(
            result.getSequence(),
            result.getLane(),
            result.getWorker(),
            outcome,
            result.getReason());
  }
}
