package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Rule;
import casestream.packages.model.TestOutcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each package has a sample, and then two tests in each of the groups a and b. */
class ScoringTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      max_score: 70                             | AC AC AC AC AC     | 100 30 70
      max_score: 70                             | WA AC AC AC TLE    | 30 30 0
      max_score: 70                             | AC WA AC AC AC     | 70 0 70
      max_score: 70; require_pass: secret/a     | AC WA AC AC AC     | 0 0 0
      max_score: 70; require_pass: [sample]     | WA AC AC AC AC     | 30 30 0
      max_score: 70; score_aggregation: sum     | AC AC AC AC WA     | 65 30 35
      max_score: 70; score_aggregation: sum     | AC AC AC AC*0.2 AC=5 | 42 30 12
      max_score: 70; score_aggregation: min     | AC AC AC AC*0.5 AC | 65 30 35
      max_score: 70; score_aggregation: min     | AC AC AC AC WA     | 30 30 0
      max_score: 80                             | AC AC AC AC AC     | secret gets 110 points, which is more than its max_score of 100
      max_score: 70                             | AC AC AC AC=1 AC   | on secret/b/1, the output validator gave a score, but secret/b is pass-fail
      max_score: 70; score_aggregation: sum     | AC AC AC AC=36 AC  | on secret/b/1, the output validator gave the score 36, which is not from 0 to 35
      max_score: 70; score_aggregation: sum     | AC AC AC WA=1 AC   | on secret/b/1, the output validator gave a score to an output that it rejected
      """)
  void groupsAggregateAndDependOnEachOther(String settingsOfB, String outcomes, String points)
      throws Exception {
    assertThat(Outcomes.scored(current(settingsOfB).read(), outcomes)).isEqualTo(points);
  }

  @Test
  void withoutGroupsEveryTestHasAnEqualPart() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "type: scoring").tests("secret/2", "secret/3").read();

    assertThat(Outcomes.scored(problem, "AC WA WA")).isEqualTo("33.333333");
    assertThat(problem.scoring().orElseThrow().best()).hasValue(100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      require_pass: secret/c; max_score: 70 | require_pass names secret/c
      max_score: -1                         | not to be negative
      score_aggregation: sum                | needs a max_score
          max_score: 70; scoring: {score: 70}   | cannot stand beside
      score_aggregation: avg; max_score: 70 | avg
      """)
  void settingsThatCannotBeScoredAreRefused(String settingsOfB, String cause) throws Exception {
    assertThatThrownBy(current(settingsOfB)::read)
        .hasMessageStartingWith(folder.resolve("data/secret/b/test_group.yaml") + ": ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      grader_flags: min                               | WA AC AC AC AC       | 100 30 70
      grader_flags: min                               | AC AC WA AC AC       | 70 0 70
      grader_flags: min                               | AC AC AC AC=5 AC=9   | 35 30 5
      grader_flags: max                               | AC AC AC AC=5 AC=9   | 39 30 9
      grader_flags: avg                               | AC AC AC AC=5 AC=9   | 37 30 7
      grader_flags: min sum                           | AC AC AC AC=5 AC=9   | 44 30 14
      grader_flags: always_accept                     | AC AC AC WA AC       | 30 30 0
      grader_flags: always_accept; on_reject: continue | AC AC AC WA AC      | 100 30 70
      grader_flags: accept_if_any_accepted; reject_score: -5 | AC AC AC AC WA | 95 30 65
      grader_flags: sum; range: 0 70                  | AC AC AC AC AC       | the score 140 of data/secret/b is outside its range
      """)
  void theLegacyGraderFollowsItsFlags(String settingsOfB, String outcomes, String points)
      throws Exception {
    assertThat(Outcomes.scored(legacy(settingsOfB).read(), outcomes)).isEqualTo(points);
  }

  @ParameterizedTest
  @CsvSource({"AC AC AC WA AC, true", "AC AC AC AC AC, false", "AC WA AC WA AC, false"})
  void partiallyAcceptedMeansSomePointsButNotAll(String outcomes, boolean met) throws Exception {
    ProblemPackage problem =
        legacy("grader_flags: min").files("submissions/partially_accepted/a.py").read();

    assertThat(breaches(problem, outcomes).isEmpty()).isEqualTo(met);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      score: 30             | ''
      score: [20, 40]       | ''
      secret/b: {score: 0}  | ''
      score: 31             | requires the score 31, but it gets 30
      score: [40, 60]       | requires a score from 40 to 60, but it gets 30
      secret/*: {score: 30} | requires the score 30, but secret/b gets 0
      """)
  void anExpectedScoreIsChecked(String rule, String breach) throws Exception {
    ProblemPackage problem =
        current("max_score: 70")
            .files("submissions/some/a.py")
            .file("submissions/submissions.yaml", "some: {" + rule + "}")
            .read();

    assertThat(breaches(problem, "AC AC AC WA AC"))
        .extracting(one -> one.text().replaceFirst(".*\\) ", ""))
        .isEqualTo(breach.isEmpty() ? List.of() : List.of(breach));
  }

  @Test
  void anUnrelatedRuleLeavesThatOfPartiallyAcceptedInForce() throws Exception {
    ProblemPackage problem =
        current("max_score: 70")
            .files("submissions/partially_accepted/a.py")
            .file("submissions/submissions.yaml", "'*': {sample: {permitted: [AC]}}")
            .read();

    assertThat(breaches(problem, "AC AC AC AC AC")).hasSize(1);
  }

  private static List<Rule.Breach> breaches(ProblemPackage problem, String words) {
    Map<String, TestOutcome> outcomes = Outcomes.of(problem, words);
    return problem
        .submissions()
        .get(0)
        .expected()
        .breaches(outcomes, problem.scoring().map(rules -> rules.score(outcomes)));
  }

  private PackageDraft current(String settingsOfB) throws IOException {
    return draft("problem_format_version: 2025-09\ntype: scoring")
        .file("data/secret/a/test_group.yaml", "max_score: 30")
        .file("data/secret/b/test_group.yaml", settingsOfB.replace("; ", "\n"));
  }

  private PackageDraft legacy(String settingsOfB) throws IOException {
    return draft("type: scoring")
        .file("data/testdata.yaml", "grader_flags: ignore_sample\nrange: 0 100")
        .file(
            "data/secret/testdata.yaml",
            "on_reject: continue\ngrader_flags: accept_if_any_accepted")
        .file(
            "data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min")
        .file(
            "data/secret/b/testdata.yaml",
            (settingsOfB.contains("on_reject") ? "" : "on_reject: break\n")
                + "accept_score: 70\n"
                + settingsOfB.replace("; ", "\n"));
  }

  private PackageDraft draft(String settings) throws IOException {
    return new PackageDraft(folder)
        .file("problem.yaml", settings)
        .tests("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");
  }
}
