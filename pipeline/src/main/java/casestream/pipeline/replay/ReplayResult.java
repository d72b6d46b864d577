package casestream.pipeline.replay;

import casestream.pipeline.collect.RunResult;
import casestream.pipeline.messages.Severity;
import java.util.Optional;

/**
 * A new run, and how it differs from the one that it replays.
 *
 * @param changes empty if a program was tried on cases that only the built-in solvers had seen
 * @param ofFix whether the user gave another program
 */
public record ReplayResult(RunResult run, Optional<ReplayChanges> changes, boolean ofFix) {
  public long changed() {
    return changes.map(ReplayChanges::count).orElse(0L);
  }

  /** A fix is meant to change verdicts, so a change counts as wrong only where there is no fix. */
  public Severity severity() {
    return run.severity().orWorse(!ofFix && changed() > 0 ? Severity.FOUND_WRONG : Severity.NONE);
  }
}
