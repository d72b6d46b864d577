package casestream.cli.publish;

import casestream.cli.console.Stop;
import casestream.stream.topics.RunStatus;

/** The errors for a run that somebody has ended. */
public final class RunEnds {
  private RunEnds() {}

  /** Throws if the run's records are gone. */
  public static void requireStored(RunStatus run) {
    if (run.isPruned()) {
      throw Stop.unfinished("run " + run.id() + " was pruned");
    }
  }

  /** Throws if the run will never be finished. */
  public static void requireWanted(RunStatus run) {
    requireStored(run);
    if (run.isCancelled()) {
      throw Stop.unfinished("run " + run.id() + " was cancelled");
    }
  }
}
