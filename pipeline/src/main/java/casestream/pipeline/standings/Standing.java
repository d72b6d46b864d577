package casestream.pipeline.standings;

import casestream.avro.BuildOutcome;
import casestream.avro.ExpectationCheck;
import casestream.avro.VerdictCode;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.Severity;
import java.util.List;
import java.util.Optional;

/**
 * How one program did on a package. The terminal's table and the report both show its {@link #row}.
 *
 * @param results none if it could not be built, and fewer than {@code tests} in a partial run
 */
public record Standing(
    RosterEntry entry, List<TestResult> results, int tests, Assessment assessment) {

  /** A standing in words. A dash stands for what does not apply. */
  public record Row(
      String program, String verdict, String expected, String firstFailingTest, String time) {}

  public ExpectationCheck check() {
    return assessment.check();
  }

  public long passed() {
    return results.stream().filter(result -> result.verdict() == VerdictCode.AC).count();
  }

  /** How many of its results were reused. */
  public long cached() {
    return results.stream().filter(TestResult::isCached).count();
  }

  /** Whether it has results, and did not run for any of them. */
  public boolean isCached() {
    return !results.isEmpty() && cached() == results.size();
  }

  /** The result that broke a rule of the package, if one did. */
  public Optional<TestResult> breach() {
    return results.stream()
        .filter(result -> assessment.test().equals(Optional.of(result.test())))
        .findFirst();
  }

  /** The test that decides the verdict. A fault of the jury is never hidden by an earlier one. */
  public Optional<TestResult> firstFailure() {
    return results.stream()
        .filter(result -> result.verdict() == VerdictCode.JE)
        .findFirst()
        .or(
            () ->
                results.stream().filter(result -> result.verdict() != VerdictCode.AC).findFirst());
  }

  /** A verdict's code, or {@code unsupported}. In a partial run, it may say how far AC holds. */
  public String verdict() {
    if (entry.build() != BuildOutcome.BUILT) {
      return entry.build() == BuildOutcome.COMPILE_ERROR ? VerdictCode.CE.name() : "unsupported";
    }
    if (results.isEmpty()) {
      return "not run";
    }
    if (assessment.isJudgeError()) {
      return VerdictCode.JE.name();
    }
    String extent = results.size() < tests ? " on " + results.size() + " of " + tests : "";
    return firstFailure()
        .map(failure -> failure.verdict().name())
        .orElse(VerdictCode.AC.name() + extent);
  }

  public long slowestMicros() {
    return results.stream().mapToLong(TestResult::cpuMicros).max().orElse(0);
  }

  /** A submission must do as its package expects, and any other program must pass. */
  public Severity severity() {
    if (verdict().equals(VerdictCode.JE.name())) {
      return Severity.UNFINISHED;
    }
    if (entry.build() != BuildOutcome.BUILT && entry.expected().isEmpty()) {
      return Severity.BAD_INPUT;
    }
    return entry.onlyForTiming() || check() != ExpectationCheck.DIFFERS
        ? Severity.NONE
        : Severity.FOUND_WRONG;
  }

  public Row row() {
    String remark =
        switch (check()) {
          case MET -> "";
          case DIFFERS -> " (differs)";
          case NOT_CHECKED -> entry.build() == BuildOutcome.BUILT ? " (not checked)" : "";
        };
    return new Row(
        entry.name(),
        verdict(),
        entry.expected().map(label -> label + remark).orElse("-"),
        firstFailure().map(TestResult::test).orElse("-"),
        results.isEmpty() ? "-" : Quantities.time(slowestMicros()) + cacheRemark());
  }

  private String cacheRemark() {
    if (cached() == 0) {
      return "";
    }
    return isCached() ? " (cached)" : " (%d of %d cached)".formatted(cached(), results.size());
  }
}
