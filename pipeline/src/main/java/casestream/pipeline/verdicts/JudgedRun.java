package casestream.pipeline.verdicts;

import casestream.avro.Recipe;
import casestream.pipeline.collect.RunResult;
import casestream.pipeline.messages.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run that judged one program case by case: its counts, and its saved failures. */
public record JudgedRun(String id, @Nullable Recipe recipe, Tally tally, List<Finding> findings)
    implements RunResult {
  @Override
  public Severity severity() {
    return tally.severity();
  }
}
