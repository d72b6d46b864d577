package casestream.pipeline.judging;

import casestream.pipeline.jury.PackageFinding;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.standings.JudgedPackage;
import java.util.List;
import java.util.Optional;

/**
 * What came of judging one package.
 *
 * @param findings what is wrong with the package, apart from the verdicts
 * @param hasAllTests false if the user selected some
 * @param interruption says how to go on, if the user stopped the run before its end
 */
public record JudgeResult(
    JudgedPackage judged,
    List<PackageFinding> findings,
    boolean strict,
    boolean hasAllTests,
    Optional<String> interruption) {

  public Severity severity() {
    if (interruption.isPresent()) {
      return Severity.INTERRUPTED;
    }
    return judged.severity().orWorse(failsOnFindings() ? Severity.FOUND_WRONG : Severity.NONE);
  }

  public boolean failsOnFindings() {
    return strict && !findings.isEmpty();
  }
}
