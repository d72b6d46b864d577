package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.feedback.JuryFeedback;
import casestream.judge.run.Conditions;
import casestream.judge.run.Convention;
import casestream.judge.run.InputCheck;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.Role;
import casestream.judge.run.TestFiles;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest extends JudgeFixture {
  private static final Conditions SCORED = conditions(1, true);

  /** Doubles its input twice, in two passes, and remembers the first in its feedback folder. */
  private static final String TWO_PASSES =
      """
      read n < "$1"; read a; echo "saw $a" >> "$3"judgemessage.txt
      [ "$a" = $((2 * n)) ] || exit 43
      [ -e "$3"state ] || { touch "$3"state; echo $a > "$3"nextpass.in; }
      exit 42""";

  private static Conditions conditions(int passes, boolean scored) {
    return new Conditions(
        passes, List.of(), TestFiles.NONE, JuryLimits.NONE, scored, List.of("saw 8", "saw 5"));
  }

  private Trial judge(
      String program, Role role, String jury, Convention convention, Conditions conditions)
      throws Exception {
    Map<Role, Executable> programs =
        Map.of(Role.PROGRAM, script("program", program), role, script("jury", jury));
    JudgeSetup setup =
        new JudgeSetup(programs, convention, List.of(), ROOMY).withConditions(conditions);
    return judge.judgeInput(setup, write("input", "4\n"), null, GO_ON);
  }

  @ParameterizedTest
  @CsvSource({"CHECKER, ''", "INTERACTOR, 'cat \"$1\"; '"})
  void eachPassGetsTheInputThatTheJuryWroteAndNothingOfTheOneBefore(Role role, String start)
      throws Exception {
    String right = "read n; ls; touch left; echo $((2 * n))";
    Trial accepted = judge(right, role, start + TWO_PASSES, Convention.ICPC, conditions(2, false));
    assertThat(accepted.verdict()).isEqualTo(Verdict.AC);
    assertThat(accepted.transcript()).hasContent("<4\n>8\n---\n<8\n>16");

    Trial wrong =
        judge("read n; echo 8", role, start + TWO_PASSES, Convention.ICPC, conditions(2, false));
    assertThat(wrong.verdict()).isEqualTo(Verdict.WA);
    assertThat(wrong.detail()).isEqualTo("saw 8 (in pass 2)");
    assertThat(wrong.input()).hasContent("4");
    assertThat(wrong.feedback().phrases()).containsExactly("saw 8");
  }

  @ParameterizedTest
  @CsvSource({
    "42, asked for more than 2 passes",
    "43, 'wrote nextpass.in, but exited with code 43'"
  })
  void aPassTooManyOrAfterARejectionIsAJudgeError(int code, String detail) throws Exception {
    String checker = "echo 1 > \"$3\"nextpass.in; exit " + code;
    Trial trial = judge("cat", Role.CHECKER, checker, Convention.ICPC, conditions(2, false));
    assertThat(trial.verdict()).isEqualTo(Verdict.JE);
    assertThat(trial.detail()).contains(detail);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ICPC    | echo -2.5e1 > score.txt; exit 42                           | AC | -25 |
          ICPC    | echo 3 > score.txt; exit 43                                | WA | 3   |
          ICPC    | echo .25 > score_multiplier.txt; exit 42                   | AC |     | 0.25
          ICPC    | exit 42                                                    | AC |     |
          ICPC    | echo 2 > score_multiplier.txt; exit 42                     | JE |     |
          ICPC    | echo nan > score.txt; exit 42                              | JE |     |
          ICPC    | echo 1 > score.txt; echo 1 > score_multiplier.txt; exit 42 | JE |     |
          TESTLIB | echo points 12.5 good >&2; exit 7                          | AC | 12.5|
          TESTLIB | echo "partially correct (50) so" >&2; exit 50              | AC |     | 0.25
          TESTLIB | echo "partially correct (0) so" >&2; exit 0                | AC |     | 0
          TESTLIB | echo wrong answer x >&2; echo points 100 >&2; exit 1       | WA |     |
          TESTLIB | echo points points_info=x >&2; exit 7                      | JE |     |
          CMS     | echo 0.5                                                   | AC |     | 0.5
          CMS     | echo 0                                                     | WA |     |
          """)
  void aScoredTestTakesTheCheckersScore(
      Convention convention, String checker, Verdict verdict, Double score, Double share)
      throws Exception {
    Trial trial = judge("cat", Role.CHECKER, checker, convention, SCORED);
    assertThat(trial.verdict()).as(trial.detail()).isEqualTo(verdict);
    assertThat(trial.feedback()).isEqualTo(new JuryFeedback(score, share, List.of()));
  }

  @Test
  void aScoreIsNotReportedForAProgramThatCrashesAfterItWasAccepted() throws Exception {
    Trial trial =
        judge(
            "cat; exit 1", Role.INTERACTOR, "echo 3 > score.txt; exit 42", Convention.ICPC, SCORED);
    assertThat(trial.verdict()).isEqualTo(Verdict.RTE);
    assertThat(trial.feedback()).isEqualTo(JuryFeedback.NONE);
  }

  @Test
  void aPhraseIsFoundFarIntoTheMessage() throws Exception {
    String checker = "{ head -c 1048574 /dev/zero; echo saw 5; } > judgemessage.txt; exit 43";
    assertThat(judge("cat", Role.CHECKER, checker, Convention.ICPC, SCORED).feedback().phrases())
        .containsExactly("saw 5");
  }

  @Test
  void theProgramAndTheValidatorFindTheTestsFilesAndTheProgramItsArguments() throws Exception {
    TestFiles files = new TestFiles(Map.of("data/word", write("stored", "hello\n")));
    Conditions conditions =
        new Conditions(1, List.of("a b"), files, JuryLimits.NONE, false, List.of());
    JudgeSetup setup =
        alone(script("program", "cat data/word; echo \"$1\""), ROOMY).withConditions(conditions);
    Path input = write("input", "");
    assertThat(judge.solve(setup, input, GO_ON).output()).hasContent("hello\na b");

    Executable validator = script("validator", "test -e data/word");
    assertThat(
            judge.validate(validator, Convention.TESTLIB, List.of(), files, input, GO_ON).result())
        .isEqualTo(InputCheck.Result.ACCEPTED);
    assertThat(
            judge
                .validate(validator, Convention.TESTLIB, List.of(), TestFiles.NONE, input, GO_ON)
                .result())
        .isEqualTo(InputCheck.Result.REJECTED);
  }

  @Test
  void aValidatorThatRunsOutOfMemoryHasRejectedNothing() throws Exception {
    Executable validator = script("validator", "echo MemoryError >&2; exit 1");
    assertThat(
            judge
                .validate(
                    validator,
                    Convention.TESTLIB,
                    List.of(),
                    TestFiles.NONE,
                    write("input", ""),
                    GO_ON)
                .result())
        .isEqualTo(InputCheck.Result.FAILED);
  }

  @Test
  void aGeneratorsOutputCanBeCheckedWithNoProgram() throws Exception {
    Path output = folder.resolve("output");
    assertThat(
            judge.generateTo(
                script("gen", "echo $2"), List.of("x", "7"), Optional.empty(), output, GO_ON))
        .isEmpty();
    JudgeSetup setup = new JudgeSetup(Map.of(), Convention.ICPC, List.of(), ROOMY);
    Path input = write("input", "");

    assertThat(judge.checkOutput(setup, input, write("answer", "7"), output, GO_ON).verdict())
        .isEqualTo(Verdict.AC);
    assertThat(judge.checkOutput(setup, input, write("answer", "8"), output, GO_ON).verdict())
        .isEqualTo(Verdict.WA);
  }
}
