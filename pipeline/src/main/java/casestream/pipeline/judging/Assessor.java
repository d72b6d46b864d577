package casestream.pipeline.judging;

import casestream.avro.ExpectationCheck;
import casestream.avro.VerdictCode;
import casestream.packages.model.Rule;
import casestream.packages.model.Score;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestOutcome;
import casestream.pipeline.standings.Assessment;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Scores a program's results, and holds them against what the package expects.
 *
 * @param selected how many tests are judged
 * @param tests how many the package has
 */
record Assessor(int selected, int tests, Optional<Scoring> scoring) {

  Standing standing(Candidate candidate, List<TestResult> results) {
    return new Standing(candidate.entry(), results, selected, assess(candidate, results));
  }

  private Assessment assess(Candidate candidate, List<TestResult> results) {
    ExpectationCheck plain = candidate.entry().checkWithoutRules(results, selected);
    if (candidate.program().isEmpty()
        || candidate.entry().onlyForTiming()
        || results.stream().anyMatch(result -> result.verdict() == VerdictCode.JE)) {
      return Assessment.of(plain);
    }
    Map<String, TestOutcome> outcomes = outcomesOf(results);
    Optional<Score> score =
        scoring.filter(any -> results.size() == tests).map(rules -> rules.score(outcomes));
    Optional<String> error = score.flatMap(Assessor::errorIn);
    if (error.isPresent()) {
      return new Assessment(
          ExpectationCheck.DIFFERS, error.get(), Optional.empty(), Optional.empty(), true);
    }
    Optional<Assessment.Points> points = score.map(this::pointsOf);
    if (candidate.rules().isEmpty()) {
      return ofOwnProgram(plain, points);
    }
    List<Rule.Breach> breaches = candidate.rules().get().breaches(outcomes, score);
    Optional<Rule.Breach> certain =
        breaches.stream()
            .filter(one -> results.size() == tests || one.test().isPresent())
            .findFirst();
    if (certain.isPresent()) {
      return new Assessment(
          ExpectationCheck.DIFFERS, certain.get().text(), certain.get().test(), points, false);
    }
    boolean isMet = breaches.isEmpty() && results.size() == selected;
    return new Assessment(
        isMet ? ExpectationCheck.MET : ExpectationCheck.NOT_CHECKED,
        "",
        Optional.empty(),
        points,
        false);
  }

  private static Optional<String> errorIn(Score score) {
    boolean isFinite =
        Double.isFinite(score.points())
            && score.byGroup().values().stream().allMatch(Double::isFinite);
    return score
        .error()
        .or(
            () ->
                Optional.of("the scores of its tests add up to no finite number")
                    .filter(any -> !isFinite));
  }

  /** A program that the user named must also reach the best score. */
  private Assessment ofOwnProgram(ExpectationCheck check, Optional<Assessment.Points> points) {
    OptionalDouble best = scoring.map(Scoring::best).orElse(OptionalDouble.empty());
    if (check == ExpectationCheck.MET
        && points.filter(own -> Score.misses(own.total(), best)).isPresent()) {
      String reason =
          "every test passes, but the best score is " + Score.format(best.getAsDouble());
      return new Assessment(ExpectationCheck.DIFFERS, reason, Optional.empty(), points, false);
    }
    return new Assessment(check, "", Optional.empty(), points, false);
  }

  private Assessment.Points pointsOf(Score score) {
    return new Assessment.Points(
        score.points(), scoring.orElseThrow().groups().stream().map(score.byGroup()::get).toList());
  }

  /** By test name, in the order of the results. */
  static Map<String, TestOutcome> outcomesOf(List<TestResult> results) {
    Map<String, TestOutcome> outcomes = new LinkedHashMap<>();
    results.forEach(result -> outcomes.put(result.test(), result.outcome()));
    return outcomes;
  }
}
