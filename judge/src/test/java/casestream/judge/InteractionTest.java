package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InteractionTest extends JudgeFixture {
  private static final ResourceLimits A_MINUTE = ROOMY.withTime(Duration.ofSeconds(60));
  private static final String ICPC =
      "read n < \"$1\"; echo $n; read a; [ \"$a\" = 8 ] && exit 42; exit 43";

  private Trial judge(Convention convention, Map<Role, Executable> programs) throws Exception {
    JudgeSetup setup = new JudgeSetup(programs, convention, List.of(), A_MINUTE);
    return judge.judgeInput(setup, write("input", "4\n"), null, GO_ON);
  }

  private Trial icpc(String program, String interactor) throws Exception {
    return judge(
        Convention.ICPC,
        Map.of(
            Role.PROGRAM,
            script("program", program),
            Role.INTERACTOR,
            script("interactor", interactor)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          read n; echo 8                       | AC
          read n; echo 8; echo more            | AC
          read n; echo 8; cat                  | AC
          read n; echo 8; exit 3               | RTE
          read n; echo 8; cat; exit 3          | RTE
          exit 3                               | RTE
          read n; kill -SEGV $$                | RTE
          exit 0                               | WA
          read n; echo 7; read m; exit 3       | WA
          read n; echo 7; exit 3               | WA
          read n; echo 7; while :; do :; done  | WA
          exec yes                             | WA
          exec >&-; read n; read m             | WA
          """)
  void theSideThatFailsFirstDecides(String program, Verdict verdict) throws Exception {
    assertThat(icpc(program, ICPC).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          read n; exit 3 | kill -SEGV $$                   | JE
          read n         | exit 0                          | JE
          exit 3         | read a; kill -SEGV $$           | RTE
          exit 0         | read a; kill -SEGV $$           | JE
          exit 0         | cat; seq 300000 && exit 42      | AC
          cat            | exec >&-; cat > left; exit 42   | AC
          """)
  void anInteractorIsAtFaultOnlyForItsOwnFailure(String program, String interactor, Verdict verdict)
      throws Exception {
    Trial trial = icpc(program, interactor);
    assertThat(trial.verdict()).isEqualTo(verdict);
    assertThat(trial.diagnosis().culprit())
        .isEqualTo(verdict == Verdict.JE ? Role.INTERACTOR : Role.PROGRAM);
  }

  @Test
  void manyRoundTripsPassAndTheTranscriptKeepsBothEnds() throws Exception {
    Trial trial =
        icpc(
            "exec cat",
            "i=0; while [ $i -lt 10000 ]; do i=$((i+1)); echo $i; read a; done; exit 42");

    assertThat(trial.verdict()).isEqualTo(Verdict.AC);
    assertThat(Files.readString(trial.transcript()))
        .startsWith("<1\n>1\n<2\n")
        .contains(" lines left out ...]\n")
        .endsWith("<10000\n>10000\n")
        .hasSizeLessThan(Trial.HEAD_BYTES);
  }

  @Test
  void aTestlibCheckerJudgesWhatTheInteractorWroteAgainstWhatItWroteOfTheReference()
      throws Exception {
    Map<Role, Executable> programs = new HashMap<>();
    programs.put(Role.INTERACTOR, script("interactor", "cat \"$1\"; read a; echo got $a > \"$2\""));
    programs.put(Role.CHECKER, script("checker", "cmp -s \"$2\" \"$3\""));
    programs.put(Role.REFERENCE, script("reference", "read n; echo 8"));
    programs.put(Role.PROGRAM, script("right", "read n; echo $((2 * n))"));
    assertThat(judge(Convention.TESTLIB, programs).verdict()).isEqualTo(Verdict.AC);

    programs.put(Role.PROGRAM, script("wrong", "read n; echo 9"));
    Trial wrong = judge(Convention.TESTLIB, programs);
    assertThat(wrong.verdict()).isEqualTo(Verdict.WA);
    assertThat(wrong.expected()).hasContent("got 8");
    assertThat(wrong.output()).hasContent("got 9");
    assertThat(wrong.transcript()).hasContent("<4\n>9");

    JudgeSetup setup = new JudgeSetup(programs, Convention.TESTLIB, List.of(), ROOMY);
    assertThat(judge.solve(setup, write("input", "4\n"), GO_ON).output()).hasContent("got 9");
  }

  @Test
  void aConfinedProgramCannotReadTheInputAndItsMissingFlushIsNamed() throws Exception {
    assumeSandbox();
    String spy =
        """
        import sys
        path = input()
        try:
            open(path)
            print('read it', flush=True)
        except PermissionError:
            sys.stdout = open(1, 'w', buffering=4096)
            print('refused')
            sys.stdin.readline()
        """;
    Executable program = build(Program.load(write("spy.py", spy), List.of()), Sandbox.PLAIN);

    Trial trial =
        judge(
            Convention.ICPC,
            Map.of(
                Role.PROGRAM,
                program,
                Role.INTERACTOR,
                script("interactor", "echo \"$1\"; read a; exit 43")));

    assertThat(trial.verdict()).isEqualTo(Verdict.TLE);
    assertThat(trial.detail()).contains("missing flush");
  }
}
