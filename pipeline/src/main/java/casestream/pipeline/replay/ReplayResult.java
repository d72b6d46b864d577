package casestream.pipeline.replay;

import casestream.pipeline.collect.RunResult;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.JudgedPackage;
import java.util.Optional;

/**
 * A new run, and how it differs from the one that it replays.
 *
 * @param changes empty if a program was tried on cases that only the built-in solvers had seen
 * @param ofFix whether the user gave another program
 * @param standings empty unless the original judged programs on a package
 */
public record ReplayResult(
    RunResult run,
    Optional<ReplayChanges> changes,
    boolean ofFix,
    Optional<JudgedPackage> standings) {
  ReplayResult(RunResult run, Optional<ReplayChanges> changes, boolean ofFix) {
    this(run, changes, ofFix, Optional.empty());
  }

  public long changed() {
    return changes.map(ReplayChanges::count).orElse(0L);
  }

  /** A fix is meant to change verdicts, so a change counts as wrong only where there is no fix. */
  public Severity severity() {
    return run.severity().orWorse(!ofFix && changed() > 0 ? Severity.FOUND_WRONG : Severity.NONE);
  }
}
