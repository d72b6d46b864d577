package casestream.pipeline.standings;

import casestream.avro.ExpectationCheck;
import casestream.avro.StoredAssessment;
import java.util.List;
import java.util.Optional;

/**
 * What a package's rules make of a program's results.
 *
 * @param reason the rule that it broke, or how the jury failed; "" if the verdict says it all
 * @param test the test whose verdict broke that rule
 * @param points empty unless the problem is scored, and the program ran on every test
 * @param isJudgeError whether the scores broke the format's rules
 */
public record Assessment(
    ExpectationCheck check,
    String reason,
    Optional<String> test,
    Optional<Points> points,
    boolean isJudgeError) {

  private static final int REASON_CHARS = 400;

  /** A program's score, and its points in each of {@link ScoreColumns#groups}. */
  public record Points(double total, List<Double> byGroup) {}

  /** One that has nothing to add to its check. */
  public static Assessment of(ExpectationCheck check) {
    return new Assessment(check, "", Optional.empty(), Optional.empty(), false);
  }

  static Assessment of(ExpectationCheck check, StoredAssessment stored) {
    return new Assessment(
        check,
        stored.getReason().toString(),
        Optional.ofNullable(stored.getTest()).map(CharSequence::toString),
        Optional.ofNullable(stored.getScore())
            .map(total -> new Points(total, List.copyOf(stored.getGroupScores()))),
        stored.getJudgeError());
  }

  StoredAssessment stored() {
    return new StoredAssessment(
        reason.substring(0, Math.min(reason.length(), REASON_CHARS)),
        test.orElse(null),
        points.map(Points::total).orElse(null),
        points.map(Points::byGroup).orElse(List.of()),
        isJudgeError);
  }
}
