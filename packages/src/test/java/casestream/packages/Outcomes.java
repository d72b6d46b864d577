package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Score;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestCase;
import casestream.packages.model.TestOutcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the outcomes of a package's tests as one word each: WA, AC, AC=7 for a score, AC*0.5 for a
 * share.
 */
final class Outcomes {
  private Outcomes() {}

  static Map<String, TestOutcome> of(ProblemPackage problem, String words) {
    List<String> each = List.of(words.split(" +"));
    assertThat(each).hasSameSizeAs(problem.tests());
    Map<String, TestOutcome> outcomes = new LinkedHashMap<>();
    for (TestCase test : problem.tests()) {
      String word = each.get(outcomes.size());
      outcomes.put(
          test.name(),
          new TestOutcome(
              word.replaceFirst("[=*].*", ""), after('=', word), after('*', word), Set.of()));
    }
    return outcomes;
  }

  /** The total and then each group's points, or the error. */
  static String scored(ProblemPackage problem, String words) {
    Scoring scoring = problem.scoring().orElseThrow();
    Score score = scoring.score(of(problem, words));
    return score
        .error()
        .orElse(
            Stream.concat(
                    Stream.of(score.points()), scoring.groups().stream().map(score.byGroup()::get))
                .map(Score::format)
                .collect(Collectors.joining(" ")));
  }

  private static OptionalDouble after(char sign, String word) {
    int at = word.indexOf(sign);
    return at < 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(Double.parseDouble(word.substring(at + 1)));
  }
}
