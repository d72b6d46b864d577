package casestream.pipeline.runs;

import casestream.avro.Alive;
import casestream.avro.Opened;
import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.RunStatus;
import java.time.Duration;
import java.util.Locale;

/** Where a run stands. */
public enum RunState {
  PUBLISHING,
  SOLVING,
  DONE,
  CANCELLED,
  /** Its publisher stopped before the last batch. */
  INCOMPLETE;

  /** A publisher that has not been heard for this long is taken for dead. */
  public static final Duration PUBLISHER_SILENCE = Duration.ofSeconds(10);

  /** The state as the runs topic shows it now. */
  public static RunState of(StoredRun run) {
    RunStatus status = run.status();
    if (status.isCancelled()) {
      return CANCELLED;
    }
    if (status.done().isPresent()) {
      return DONE;
    }
    if (status.sealed().isPresent()) {
      return SOLVING;
    }
    boolean silent = System.currentTimeMillis() - lastHeard(status) > PUBLISHER_SILENCE.toMillis();
    return run.isOnOwnBroker() || hasGivenUp(status) || (silent && !run.isForeign())
        ? INCOMPLETE
        : PUBLISHING;
  }

  /** The error for using an incomplete run as if it were whole. */
  public static UnfinishedException incomplete(StoredRun run) {
    String remedy =
        run.opened().getRecipe() == null || run.status().isCancelled()
            ? "run its inputs again"
            : "'casestream resume " + run.id() + "' continues it";
    return new UnfinishedException(
        "run " + run.id() + " is incomplete: not all of its cases were published; " + remedy);
  }

  /** When the publisher last wrote an event, by its own clock. */
  static long lastHeard(RunStatus status) {
    return Math.max(status.timeOf(Opened.class), status.timeOf(Alive.class));
  }

  static boolean hasGivenUp(RunStatus status) {
    return status.alive().filter(alive -> !alive.getPublishing()).isPresent();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
