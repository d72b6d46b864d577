package casestream.pipeline.verdicts;

import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.pipeline.collect.RunResult;
import casestream.pipeline.messages.Severity;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run that judged one program case by case: its counts, and its saved failures.
 *
 * @param task that of its first batch
 * @param slowest empty unless every case passed
 */
public record JudgedRun(
    String id,
    @Nullable Recipe recipe,
    Optional<Task> task,
    Tally tally,
    List<Finding> findings,
    Optional<SlowestInput> slowest)
    implements RunResult {
  /** Whether a search passed only because every output was empty. A replay's cases are given. */
  public boolean testedNothing() {
    Coverage coverage = tally.coverage();
    return recipe != null
        && tally.severity() == Severity.NONE
        && coverage.compared() > 0
        && coverage.empty() == coverage.compared();
  }

  @Override
  public Severity severity() {
    return testedNothing()
        ? Severity.BAD_INPUT
        : tally.severity().orWorse(Finding.severityOf(findings));
  }
}
