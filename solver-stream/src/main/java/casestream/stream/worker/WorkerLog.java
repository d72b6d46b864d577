package casestream.stream.worker;

import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.stream.topics.ClusterException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Says what a pool's worker does and what is wrong, in a few lines a run and one a minute. */
final class WorkerLog {
  private static final long SUMMARY_NANOS = Duration.ofMinutes(1).toNanos();
  private static final int MOST_REMEMBERED = 1_000;

  private final Consumer<String> info;
  private final Consumer<String> warning;
  private final Set<String> said = new HashSet<>();
  private long summarisedAt = System.nanoTime();
  private long solved;
  private long handedOver;
  private long unsolved;

  WorkerLog(Consumer<String> info, Consumer<String> warning) {
    this.info = info;
    this.warning = warning;
  }

  synchronized void attempted(ResultBatch result, boolean isHandedOver) {
    if (solved + handedOver + unsolved == 0) {
      summarisedAt = System.nanoTime();
    }
    if (result.getOutcome() == Outcome.SOLVED) {
      solved++;
      sayOnce(info, "solving run " + result.getRun());
    } else if (isHandedOver) {
      handedOver++;
      sayOnce(warning, describe(result, "hands batches to other workers"));
    } else {
      unsolved++;
      sayOnce(warning, describe(result, "ends batches as " + result.getOutcome()));
    }
  }

  private static String describe(ResultBatch result, String action) {
    return "run %s: this worker %s: %s".formatted(result.getRun(), action, result.getReason());
  }

  synchronized void cannotHandOver(ClusterException cause) {
    sayOnce(warning, String.valueOf(cause.getMessage()));
  }

  /** Sums up the last minute, if one has passed and there was work in it. */
  synchronized void summariseIfDue() {
    if (solved + handedOver + unsolved > 0 && System.nanoTime() - summarisedAt > SUMMARY_NANOS) {
      info.accept(
          "batches in the last minute: %d solved, %d handed over, %d unsolved"
              .formatted(solved, handedOver, unsolved));
      solved = 0;
      handedOver = 0;
      unsolved = 0;
    }
  }

  private void sayOnce(Consumer<String> level, String message) {
    if (said.size() >= MOST_REMEMBERED) {
      said.clear();
    }
    if (said.add(message)) {
      level.accept(message);
    }
  }
}
