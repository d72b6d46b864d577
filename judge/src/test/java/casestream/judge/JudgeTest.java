package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.run.Convention;
import casestream.judge.run.InputCheck;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.TestFiles;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.run.Warning;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest extends JudgeFixture {
  private static JudgeSetup setup(String generator, String validator, String reference)
      throws Exception {
    return new JudgeSetup(
        Map.of(
            Role.PROGRAM,
            command("cat"),
            Role.GENERATOR,
            command(generator),
            Role.REFERENCE,
            command(reference),
            Role.VALIDATOR,
            command(validator)),
        Convention.TESTLIB,
        List.of(),
        ROOMY);
  }

  private Trial checked(Convention convention, String checker) throws Exception {
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(Role.PROGRAM, command("echo out"), Role.CHECKER, command(checker)),
            convention,
            List.of("arg"),
            ROOMY);
    return judge.judgeInput(setup, write("input", "in"), write("answer", "ans"), GO_ON);
  }

  @Test
  void theGeneratorGetsTheSeed() throws Exception {
    Trial trial = judge.judgeSeed(setup("printf", "true", "cat"), 123, GO_ON);
    assertThat(trial.verdict()).isEqualTo(Verdict.AC);
    assertThat(trial.input()).hasContent("123");
    assertThat(trial.inputHash()).isEqualTo(0xa665a45920422f9dL);
  }

  @ParameterizedTest
  @CsvSource({
    "false, true, cat, generator",
    "echo, false, cat, validator",
    "echo, true, false, reference"
  })
  void othersFaultsAreNotTheProgramsAndLeaveNoOlderOutput(
      String generator, String validator, String reference, String role) throws Exception {
    judge.judgeSeed(setup("echo", "true", "cat"), 1, GO_ON);
    Trial trial = judge.judgeSeed(setup(generator, validator, reference), 2, GO_ON);
    assertThat(trial.verdict()).isEqualTo(Verdict.JE);
    assertThat(trial.detail()).contains(role);
    assertThat(trial.diagnosis().culprit().word()).isEqualTo(role);
    assertThat(trial.input()).exists();
    assertThat(trial.output()).isEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({
    "TESTLIB, 0, AC",
    "TESTLIB, 1, WA",
    "TESTLIB, 2, WA",
    "TESTLIB, 3, JE",
    "TESTLIB, 4, WA",
    "TESTLIB, 7, JE",
    "TESTLIB, 8, WA",
    "ICPC, 42, AC",
    "ICPC, 43, WA",
    "ICPC, 0, JE",
    "ICPC, 1, JE"
  })
  void aCheckersExitCodeFollowsItsConvention(Convention convention, int code, Verdict verdict)
      throws Exception {
    assertThat(checked(convention, "exit " + code + " # $1").verdict()).isEqualTo(verdict);
  }

  @Test
  void checkersGetTheirFilesInTheirOrder() throws Exception {
    assertThat(checked(Convention.TESTLIB, "cat \"$@\" >&2; exit 1").detail())
        .isEqualTo("inout ans");
    String icpc = "{ cat \"$1\" \"$2\" -; echo $4; } >> \"$3judgemessage.txt\"; exit 43";
    checked(Convention.ICPC, icpc);
    assertThat(checked(Convention.ICPC, icpc).detail()).isEqualTo("inansout arg");
  }

  @Test
  void aWrongAnswerKnowsItsLineFromTheComparisonOrFromTheChecker() throws Exception {
    Trial compared =
        judge.judgeInput(
            alone(command("cat"), ROOMY),
            write("input", "1\n2\n4\n"),
            write("answer", "1 2 3"),
            GO_ON);
    assertThat(compared.diagnosis().outputLine()).isEqualTo(3);
    assertThat(
            checked(Convention.TESTLIB, "echo line 7 differs >&2; exit 1 # $1")
                .diagnosis()
                .outputLine())
        .isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "TESTLIB | echo 'partially correct (0) none' >&2; exit 0 | WA | partially correct (0) none",
        "TESTLIB | echo 'partially correct (50) half' >&2; exit 50 | WA | half",
        "TESTLIB | echo 'points 0.0 none' >&2; exit 7 | WA | points 0.0",
        "TESTLIB | echo sums differ; exit 1 | WA | sums differ",
        "ICPC | echo sums differ; exit 43 | WA | sums differ",
        "CMS | grep -q ans \"$2\" && grep -q out \"$3\" && echo 1.0 | AC | ''",
        "CMS | echo 0.5; echo translate:partial >&2 | WA | the score 0.5: partial",
        "CMS | echo 100 | JE | a score from 0 to 1",
        "CMS | true | JE | a score from 0 to 1",
        "CMS | echo 1; exit 1 | JE | exited with code 1"
      })
  void whatACheckerPrintsCountsToo(
      Convention convention, String checker, Verdict verdict, String detail) throws Exception {
    Trial trial = checked(convention, checker + " # $1");

    assertThat(trial.verdict()).isEqualTo(verdict);
    assertThat(trial.detail()).contains(detail);
  }

  @Test
  void aCheckerThatAcceptsAnEmptyOutputGetsAWarning() throws Exception {
    checked(Convention.TESTLIB, "test -s \"$2\"");
    assertThat(judge.takeWarnings()).isEmpty();

    checked(Convention.TESTLIB, "echo 0.0 # $1");
    assertThat(judge.takeWarnings().get(Warning.CHECKER_ACCEPTS_NOTHING))
        .contains("--checker-style cms");
  }

  @ParameterizedTest
  @CsvSource({"1000001, 1", "1000000.5, 0", "01000000, 0"})
  void aToleranceThatAcceptsAnotherIntegerGetsAWarning(String output, int warnings)
      throws Exception {
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(Role.PROGRAM, command("cat")),
            Convention.TESTLIB,
            List.of("float_tolerance", "1e-5"),
            ROOMY);

    Trial trial =
        judge.judgeInput(setup, write("input", output), write("answer", "1000000"), GO_ON);

    assertThat(trial.verdict()).isEqualTo(Verdict.AC);
    assertThat(judge.takeWarnings()).hasSize(warnings);
  }

  @Test
  void aCheckerThatThrowsHasNotRejected() throws Exception {
    String checker = write("checker.py", "1 / 0").toString();
    assertThat(checked(Convention.TESTLIB, checker).verdict()).isEqualTo(Verdict.JE);
  }

  @Test
  void scratchFilesMayBeOnADiskAndGoWhenTheJudgeCloses() throws Exception {
    JudgeSetup setup = setup("printf", "true", "cat");
    Trial last;
    System.setProperty("casestream.scratch", "disk");
    try (Judge onDisk = new Judge(BUILDS)) {
      onDisk.judgeSeed(setup, 1000, GO_ON);
      assertThat(onDisk.judgeSeed(setup, 2, GO_ON).output()).hasContent("2");
      last = onDisk.solve(setup, folder.resolve("missing"), GO_ON);
      assertThat(last.verdict()).isEqualTo(Verdict.JE);
      assertThat(last.output()).isEmptyFile();
      assertThat(last.output().getParent())
          .hasParent(Path.of(System.getProperty("java.io.tmpdir")));
    } finally {
      System.clearProperty("casestream.scratch");
    }
    assertThat(last.output().getParent()).doesNotExist();
  }

  @Test
  void aValidatorSaysWhyItRejects() throws Exception {
    Executable validator = command("cat >&2; exit $1");
    Path input = write("input", "n is too large");
    assertThat(
            judge
                .validate(validator, Convention.ICPC, List.of("42"), TestFiles.NONE, input, GO_ON)
                .result())
        .isEqualTo(InputCheck.Result.ACCEPTED);
    assertThat(
            judge
                .validate(validator, Convention.ICPC, List.of("0"), TestFiles.NONE, input, GO_ON)
                .reason())
        .contains("n is too large");
  }
}
