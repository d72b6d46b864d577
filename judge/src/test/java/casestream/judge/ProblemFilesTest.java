package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import casestream.judge.build.Executable;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.ProblemFiles;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemFilesTest extends JudgeFixture {
  private static final ProblemFiles FILES = new ProblemFiles("a.in", "a.out");

  private Trial judge(String program, String reference, ProblemFiles files) throws Exception {
    write("program/run", "#!/bin/sh\n" + program + "\n");
    write("reference/run", "#!/bin/sh\n" + reference + "\n");
    Map<Role, Executable> programs =
        Map.of(
            Role.PROGRAM,
            command(folder + "/program"),
            Role.REFERENCE,
            command(folder + "/reference"));
    JudgeSetup setup = new JudgeSetup(programs, Convention.TESTLIB, List.of(), ROOMY);
    return judge.judgeInput(setup.withFiles(files), write("input", "1\n"), null, GO_ON);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cp a.in a.out; echo noise | cp a.in a.out | AC | ''",
        "cp a.in a.out | cat | AC | ''",
        "cat > a.out | cat | WA | found the end of the output",
        "cat a.in | cat | WA | wrote no a.out, and what it printed does not count",
        "ln -s a.in a.out | cat | WA | wrote no a.out",
        "mkfifo a.out | cat | WA | wrote no a.out",
        "exec cat /dev/zero > a.out | cat | OLE | more than 16 MiB"
      })
  void theProgramMustUseTheFilesAndTheReferenceMay(
      String program, String reference, Verdict verdict, String detail) throws Exception {
    Trial trial = judge(program, reference, FILES);

    assertThat(trial.verdict()).as(trial.detail()).isEqualTo(verdict);
    assertThat(trial.detail()).contains(detail);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cat > a.out | cat > a.out | JE | the reference printed nothing, but wrote the file a.out",
        "cat > a.out | cat | WA | --output-file",
        "cat | true | WA | the reference printed nothing, so it may be the one at fault"
      })
  void withoutThemAMissingOutputIsExplained(
      String program, String reference, Verdict verdict, String detail) throws Exception {
    Trial trial = judge(program, reference, ProblemFiles.NONE);

    assertThat(trial.verdict()).isEqualTo(verdict);
    assertThat(trial.detail()).contains(detail);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".", "..", "../a", "/etc/a", "a\0", "a.in"})
  void aNameCannotLeaveTheFolderOrBeTheInputs(String name) {
    assertThatIllegalArgumentException().isThrownBy(() -> new ProblemFiles("a.in", name));
  }
}
