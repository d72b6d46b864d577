package casestream.cli.collect;

import casestream.avro.Alive;
import casestream.avro.Opened;
import casestream.cli.console.Stop;
import casestream.cli.publish.Heartbeat;
import casestream.stream.topics.RunStatus;
import java.util.Locale;

/** Where a run stands. */
public enum RunState {
  PUBLISHING,
  SOLVING,
  DONE,
  CANCELLED,
  /** Its publisher stopped before the last batch. */
  INCOMPLETE;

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
    boolean silent = System.currentTimeMillis() - lastHeard(status) > Heartbeat.SILENCE.toMillis();
    return publisherLeft(run) || (silent && !run.isForeign()) ? INCOMPLETE : PUBLISHING;
  }

  /** The error for using an incomplete run as if it were whole. */
  public static Stop incomplete(StoredRun run) {
    String remedy =
        run.opened().getRecipe() == null
            ? "run its inputs again"
            : "'casestream resume " + run.id() + "' continues it";
    return Stop.unfinished(
        "run " + run.id() + " is incomplete: not all of its cases were published; " + remedy);
  }

  static long lastHeard(RunStatus status) {
    return Math.max(status.timeOf(Opened.class), status.timeOf(Alive.class));
  }

  /** Whether the publisher said that it gave up, or cannot be connected to this broker. */
  static boolean publisherLeft(StoredRun run) {
    return run.connection().isAlone()
        || run.status().alive().filter(alive -> !alive.getPublishing()).isPresent();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
