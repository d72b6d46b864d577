package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.judge.run.Checking;
import casestream.judge.run.Convention;
import casestream.judge.run.InputCheck;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.TestFiles;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.warm.WarmHistory;
import casestream.sandbox.SearchPath;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CtdValidatorTest extends JudgeFixture {
  /** Accepts 1 to 9, and divides by zero on 0. */
  private static final String SCRIPT = "INT(0, 9, n) NEWLINE\nSET(share = 9 / n)\n";

  private static JudgeSetup setup(Executable validator, Convention convention) throws Exception {
    return new JudgeSetup(
        Map.of(Role.PROGRAM, command("cat"), Role.VALIDATOR, validator),
        convention,
        List.of(),
        ROOMY);
  }

  private Trial trial(JudgeSetup setup, String input) throws Exception {
    return judge.judgeInput(setup, write("input", input), write("answer", input), GO_ON);
  }

  private InputCheck.Result check(Executable validator, Convention convention, String input)
      throws Exception {
    return judge
        .validate(
            validator,
            convention,
            List.of("--ignored"),
            TestFiles.NONE,
            write("input", input),
            GO_ON)
        .result();
  }

  @ParameterizedTest
  @EnumSource
  void itMeansTheSameInEveryConvention(Convention convention) throws Exception {
    Executable validator = source("v.ctd", SCRIPT);
    assertThat(check(validator, convention, "5\n")).isEqualTo(InputCheck.Result.ACCEPTED);
    assertThat(check(validator, convention, "10\n")).isEqualTo(InputCheck.Result.REJECTED);
    assertThat(check(validator, convention, "0\n")).isEqualTo(InputCheck.Result.FAILED);
  }

  @Test
  void thePackagesConstantsAreReplaced() throws Exception {
    PackageHints hints =
        new PackageHints(
            Optional.empty(), Optional.empty(), Optional.empty(), Map.of("max_n", "7"));
    Path script = write("v.ctd", "INT({{max_n}}, {{max_n.value}}) NEWLINE");
    Executable validator = build(Program.load(script, List.of(), hints));
    assertThat(check(validator, Convention.ICPC, "7\n")).isEqualTo(InputCheck.Result.ACCEPTED);
  }

  @Test
  void aScriptBesideOtherSourcesDoesNotDecideTheLanguage() throws Exception {
    Path folder = Files.createDirectory(write("v.ctd", SCRIPT).resolveSibling("program"));
    Files.writeString(folder.resolve("v.ctd"), SCRIPT);
    assertThat(Program.load(folder, List.of()).contents().language().name()).isEqualTo("ctd");
    Files.writeString(folder.resolve("v.cpp"), "int main() {}");
    assertThat(Program.load(folder, List.of()).contents().language().name()).isEqualTo("cpp");
  }

  @Test
  void aRejectionNamesBothLines() throws Exception {
    Trial trial = trial(setup(source("v.ctd", SCRIPT), Convention.ICPC), "10\n");
    assertThat(trial.checking()).isEqualTo(Checking.INPUT_REJECTED);
    assertThat(trial.detail())
        .endsWith(
            "line 1, column 1: expected an integer from 0 to 9, but found \"10\" (script line 1)");
  }

  @Test
  void aFaultOfTheScriptIsAJudgeErrorAndNoRejection() throws Exception {
    Trial trial = trial(setup(source("v.ctd", SCRIPT), Convention.TESTLIB), "0\n");
    assertThat(trial.verdict()).isEqualTo(Verdict.JE);
    assertThat(trial.checking()).isNotEqualTo(Checking.INPUT_REJECTED);
    assertThat(trial.detail())
        .isEqualTo("the validator is at fault: script line 2: division by zero");
  }

  @Test
  void aMalformedScriptIsACompileError() {
    assertThatThrownBy(() -> source("v.ctd", "SPACE\nINT(1)"))
        .isInstanceOf(BuildException.class)
        .hasMessageEndingWith("v.ctd does not compile:\nline 2: expected \",\", but found \")\"");
  }

  @Test
  void aScriptMayBeSavedAsUtf16() throws Exception {
    Path script = Files.writeString(write("v.ctd", ""), SCRIPT, StandardCharsets.UTF_16);
    Executable validator = build(Program.load(script, List.of()));
    assertThat(check(validator, Convention.ICPC, "7\n")).isEqualTo(InputCheck.Result.ACCEPTED);
  }

  @Test
  void aResidentProcessServesItInTheSandbox() throws Exception {
    assumeTrue(SearchPath.ON_LINUX);
    assumeSandbox();
    Executable validator = build(Program.load(write("v.ctd", SCRIPT), List.of()), Sandbox.PLAIN);
    JudgeSetup setup = setup(validator, Convention.ICPC).withWarmStarts(true);
    await(
        () ->
            judge.isLegal(setup, write("input", "5\n"), GO_ON)
                && validator.warmHistory().plan() == WarmHistory.Plan.WARM);

    assertThat(judge.isLegal(setup, write("input", "5"), GO_ON)).isFalse();
    assertThat(judge.isLegal(setup, write("input", "0\n"), GO_ON)).isFalse();
    assertThat(judge.isLegal(setup, write("input", "7\n"), GO_ON)).isTrue();
    assertThat(judge.takeWarnings()).isEmpty();
  }
}
