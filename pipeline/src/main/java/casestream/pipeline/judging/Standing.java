package casestream.pipeline.judging;

import casestream.avro.VerdictCode;
import casestream.pipeline.judging.VerdictGrid.TestResult;
import casestream.pipeline.messages.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How one program did on a package. It has no results if it could not be built. */
public record Standing(Candidate candidate, List<TestResult> results) {

  /** The test that decides the verdict. A fault of the jury is never hidden by an earlier one. */
  public Optional<TestResult> firstFailure() {
    return results.stream()
        .filter(result -> result.verdict() == VerdictCode.JE)
        .findFirst()
        .or(
            () ->
                results.stream().filter(result -> result.verdict() != VerdictCode.AC).findFirst());
  }

  /** A verdict's code, or {@code unsupported}. */
  public String verdict() {
    if (candidate.program().isEmpty()) {
      return candidate.compileError() ? VerdictCode.CE.name() : "unsupported";
    }
    return firstFailure().map(TestResult::verdict).orElse(VerdictCode.AC).name();
  }

  public long slowestMicros() {
    return results.stream().mapToLong(TestResult::cpuMicros).max().orElse(0);
  }

  /** A submission must do as its package expects, and any other program must pass. */
  public Severity severity() {
    if (candidate.program().isEmpty()) {
      Severity ifBroken =
          candidate.expected().isPresent() ? Severity.FOUND_WRONG : Severity.BAD_INPUT;
      return candidate.compileError() ? ifBroken : Severity.NONE;
    }
    if (verdict().equals(VerdictCode.JE.name())) {
      return Severity.UNFINISHED;
    }
    var verdicts =
        results.stream()
            .collect(Collectors.toMap(TestResult::test, result -> result.verdict().name()));
    boolean right =
        candidate.expected().map(rule -> rule.isMetBy(verdicts)).orElse(firstFailure().isEmpty());
    return right ? Severity.NONE : Severity.FOUND_WRONG;
  }
}
