package casestream.pipeline.runs;

import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.RunStatus;

/** The errors for a run that somebody has ended. */
public final class EndedRuns {
  private EndedRuns() {}

  /** Throws if the run's records are gone. */
  public static void requireStored(RunStatus run) {
    if (run.isPruned()) {
      throw new UnfinishedException("run " + run.id() + " was pruned");
    }
  }

  /** Throws if the run will never be finished. */
  public static void requireWanted(RunStatus run) {
    requireStored(run);
    if (run.isCancelled()) {
      throw new UnfinishedException("run " + run.id() + " was cancelled");
    }
  }
}
