package casestream.packages;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.packages.model.ProblemPackage;
import java.nio.file.Path;
import java.util.Map;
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
  void rulesCanDefineAFolderAndNameWhatIsLeftOut() throws Exception {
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
                accepted/c.py: {language: python2}
                """)
            .read();
    assertThat(problem.submissions())
        .extracting(submission -> submission.name() + " " + submission.expected().label())
        .containsExactly("accepted/b AC", "a_slow/a.py a_slow");
    assertThat(String.join("\n", problem.warnings())).contains("message", "python2");
  }

  private static boolean meets(ProblemPackage problem, String sampleThenSecret) {
    String[] verdicts = sampleThenSecret.split(" ");
    return problem
        .submissions()
        .get(0)
        .expected()
        .isMetBy(Map.of("sample/1", verdicts[0], "secret/g-hard/1", verdicts[1]));
  }
}
