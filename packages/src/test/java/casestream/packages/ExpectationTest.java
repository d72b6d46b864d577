package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestOutcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "legacy, accepted, AC AC, true", "legacy, accepted, AC WA, false",
    "legacy, wrong_answer, AC WA, true", "legacy, wrong_answer, WA TLE, false",
    "legacy, time_limit_exceeded, WA TLE, true", "legacy, time_limit_exceeded, TLE RTE, false",
    "legacy, run_time_error, WA MLE, true", "legacy, run_time_error, RTE JE, false",
    "2025-09, time_limit_exceeded, WA TLE, false", "2025-09, run_time_error, AC OLE, true",
    "2025-09, run_time_error, WA RTE, false", "2025-09, rejected, AC TLE, true",
    "2025-09, rejected, AC AC, false", "2025-09, rejected, CE CE, false",
    "2025-09, brute_force, RTE TLE, true", "2025-09, brute_force, WA TLE, false"
  })
  void folderFollowsItsVersionsRule(String version, String kind, String verdicts, boolean met)
      throws Exception {
    ProblemPackage problem =
        PackageDraft.legacy(folder, "problem_format_version: " + version)
            .files("submissions/" + kind + "/a.py")
            .read();
    assertThat(meets(problem, verdicts)).isEqualTo(met);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      wrong_answer: {permitted: [WA, TLE]}            | TLE WA  | true
      wrong_answer: {permitted: [WA, TLE]}            | TLE TLE | false
      wrong_answer/*: {permitted: [WA, TLE]}          | TLE WA  | false
      "*/{a,b}.py": {sample: {permitted: [AC]}}       | AC WA   | true
      "*/{a,b}.py": {sample: {permitted: [AC]}}       | WA WA   | false
      "*/b.py": {sample: {permitted: [AC]}}           | WA WA   | true
      wrong_answer: {secret/*-hard: {required: [WA]}} | WA AC   | false
      wrong_answer: {secret/*-hard: {required: [WA]}} | AC WA   | true
      """)
  void rulesReplaceDefaultsOrAddToThem(String rule, String verdicts, boolean met) throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .files("submissions/wrong_answer/a.py")
            .file("submissions/submissions.yaml", rule)
            .read();
    assertThat(meets(problem, verdicts)).isEqualTo(met);
  }

  @Test
  void rulesCanDefineAFolderAndChooseALanguage() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .files(
                "submissions/a_slow/a.py",
                "submissions/accepted/b/b.py",
                "submissions/accepted/c.py")
            .file(
                "submissions/submissions.yaml",
                """
                a_slow: {permitted: [AC, TLE], message: late}
                accepted/c.py: {language: cpp, entrypoint: go}
                """)
            .read();
    assertThat(problem.submissions())
        .extracting(submission -> submission.name() + " " + submission.expected().label())
        .containsExactly(
            "submissions/accepted/b AC",
            "submissions/accepted/c.py AC",
            "submissions/a_slow/a.py a_slow");
    assertThat(problem.submissions().get(1).source().language()).contains("cpp");
    assertThat(problem.submissions().get(1).source().entryPoint()).contains("go");
    assertThat(problem.submissions().get(2).expected().phrases()).containsExactly("late");
    assertThat(problem.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      any: {}                                      | WA RTE TLE | ""
      any: {permitted: [AC, WA]}                   | WA AC MLE  | (any) permits only AC or WA, but secret/3 gets MLE
      any/a.py: {"secret/{2, 3}": {permitted: [AC]}} | WA AC WA | (any/a.py, on secret/{2, 3}) permits only AC, but secret/3 gets WA
      any: {secret: {required: [AC]}}              | WA WA WA   | (any, on secret) requires a test with AC, but none has it
      any: {message: late}                         | WA WA WA   | (any) requires 'late' in a judgemessage.txt, but no test has it
      """)
  void aBreachNamesItsRuleAndItsTest(String rule, String verdicts, String text) throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .tests("secret/2", "secret/3")
            .files("submissions/any/a.py")
            .file("submissions/submissions.yaml", rule)
            .read();

    assertThat(
            problem
                .submissions()
                .get(0)
                .expected()
                .breaches(Outcomes.of(problem, verdicts), Optional.empty()))
        .extracting(breach -> breach.text().replace("submissions.yaml ", ""))
        .isEqualTo(text.isEmpty() ? List.of() : List.of(text));
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void authorsOfEverySubmissionDoNotMakeAMisspeltFolderAKnownOne() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .files("submissions/acepted/a.py")
            .file("submissions/submissions.yaml", "'*': {authors: me}")
            .read();

    assertThat(problem.warnings())
        .singleElement()
        .asString()
        .contains("expects no verdict of acepted/");
  }

  @Test
  void patternsThatMatchNothingAreNamed() throws Exception {
    ProblemPackage problem =
        PackageDraft.current(folder, "")
            .files("submissions/accepted/a.py")
            .file(
                "submissions/submissions.yaml",
                "acepted/*: {}\naccepted: {secert: {permitted: [AC]}}")
            .read();

    assertThat(problem.warnings())
        .satisfiesExactly(
            one -> assertThat(one).endsWith("the pattern secert under accepted matches no test"),
            one -> assertThat(one).endsWith("the pattern acepted/* matches no submission"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      legacy  | accepted            | ''                                     | true
      legacy  | wrong_answer        | ''                                     | false
      2025-09 | wrong_answer        | ''                                     | true
      2025-09 | run_time_error      | ''                                     | true
      2025-09 | brute_force         | ''                                     | false
      2025-09 | accepted            | 'accepted: {use_for_time_limit: false}' | false
      2025-09 | rejected            | 'rejected: {use_for_time_limit: lower}' | true
      """)
  void submissionThatMayNotTimeOutBoundsTheLimit(
      String version, String kind, String rule, boolean bounds) throws Exception {
    ProblemPackage problem =
        PackageDraft.legacy(folder, "problem_format_version: " + version)
            .files("submissions/" + kind + "/a.py")
            .file("submissions/submissions.yaml", rule)
            .read();

    assertThat(problem.submissions().get(0).expected().setsTimeLimitOn("secret/1"))
        .isEqualTo(bounds);
  }

  private static boolean meets(ProblemPackage problem, String sampleThenSecret) {
    String[] verdicts = sampleThenSecret.split(" ");
    Map<String, TestOutcome> outcomes =
        Map.of(
            "sample/1",
            TestOutcome.of(verdicts[0]),
            "secret/g-hard/1",
            TestOutcome.of(verdicts[1]));
    return problem.submissions().get(0).expected().breaches(outcomes, Optional.empty()).isEmpty();
  }
}
