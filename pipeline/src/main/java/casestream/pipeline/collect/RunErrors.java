package casestream.pipeline.collect;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What went wrong in a run that nevertheless went on. Each error is reported as it is found. */
public final class RunErrors {
  private static final int KEPT = 1_000;

  private final Listener listener;
  private final List<String> messages = new ArrayList<>();
  private Severity severity = Severity.NONE;

  public RunErrors(Listener listener) {
    this.listener = listener;
  }

  /** Reports an error, and counts it toward the run's severity. */
  public void report(Severity level, String message) {
    listener.info(message);
    severity = severity.orWorse(level);
    if (messages.size() < KEPT) {
      messages.add(message);
    }
  }

  void warn(String message) {
    listener.warning(message);
  }

  /** The first thousand messages. */
  public List<String> messages() {
    return messages;
  }

  public Severity severity() {
    return severity;
  }

  /** How bad it is that a batch was not solved. */
  static Severity severityOf(ResultBatch result) {
    return result.getOutcome() == Outcome.INVALID ? Severity.BAD_INPUT : Severity.UNFINISHED;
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
