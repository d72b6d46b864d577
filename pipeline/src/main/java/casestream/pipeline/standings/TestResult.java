package casestream.pipeline.standings;

import casestream.avro.Feedback;
import casestream.avro.VerdictCode;
import casestream.avro.Verdicts;
import casestream.packages.model.TestOutcome;
import java.util.stream.Collectors;

/**
 * One program on one test.
 *
 * @param detail why it failed, if it did
 * @param outcome what a package's rules look at
 * @param isCached whether an earlier command's result was reused
 */
public record TestResult(
    String test,
    VerdictCode verdict,
    long cpuMicros,
    String detail,
    TestOutcome outcome,
    boolean isCached) {

  /** That of one verdict of a batch. */
  static TestResult of(String test, Verdicts verdicts, int index) {
    VerdictCode verdict = verdicts.getVerdicts().get(index);
    String detail =
        verdicts.getFailures().stream()
            .filter(failure -> test.contentEquals(failure.getFile()))
            .map(failure -> failure.getDetail().toString())
            .findFirst()
            .orElse("");
    TestOutcome outcome =
        verdicts.getFeedback().stream()
            .filter(feedback -> feedback.getIndex() == index)
            .map(feedback -> outcomeOf(verdict, feedback))
            .findFirst()
            .orElse(TestOutcome.of(verdict.name()));
    long cpuMicros = verdicts.getExecutions().get(index).getCpuMicros();
    return new TestResult(
        test, verdict, cpuMicros, detail, outcome, verdicts.getCached().contains(index));
  }

  private static TestOutcome outcomeOf(VerdictCode verdict, Feedback feedback) {
    return new TestOutcome(
        verdict.name(),
        ScoreColumns.optional(feedback.getScore()),
        ScoreColumns.optional(feedback.getShare()),
        feedback.getPhrases().stream().map(CharSequence::toString).collect(Collectors.toSet()));
  }
}
