package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.judge.build.Executable;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.judge.run.Warning;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every run-time error names its cause and, where that is known, the user's own file and line. */
class CrashCauseTest extends JudgeFixture {
  private static final String CPP =
      """
      #include <cassert>
      #include <cstdio>
      #include <vector>
      int main() {
        int n = 0, *two = new int[2]; std::vector<int> some(2); if (scanf("%d", &n) != 1) return 9;
        if (n == 2) delete[] two, n = two[1];
        if (n == 3) some[n] = 1;
        if (n == 4) n *= 1 << 30;
        if (n == 5) assert(n < 5);
        if (n == 6) some.at(n) = 1;
        if (n == 7) *(int *)(long)(n * 512) = 1;
        if (n == 8) n /= n - 8;
        printf("%d\\n", n + some[0]);
      }
      """;

  private Trial run(String name, String text, boolean debug, String input) throws Exception {
    Executable program = build(Program.load(write(name, text), List.of()).withDebug(debug));
    Trial trial = judge.judgeInput(alone(program, ROOMY), write("input", input), null, GO_ON);
    assertThat(Files.readString(trial.stderr())).doesNotContain(CACHE + "/", "/src/" + name);
    return trial;
  }

  private void assertCrash(Trial trial, String ending) {
    assertThat(trial.verdict()).isEqualTo(Verdict.RTE);
    assertThat(trial.detail()).endsWith(ending).hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "2 | true | heap-use-after-free, at my sol.cpp:6",
        "3 | true | with out-of-bounds index 3, but container only holds 2 elements, at my sol.cpp:7",
        "4 | true | 4 * 1073741824 cannot be represented in type 'int', at my sol.cpp:8",
        "5 | true | assertion failed: n < 5, at my sol.cpp:9",
        "6 | true | >= this->size() (which is 2), at my sol.cpp:10",
        "7 | true | an invalid memory access, at my sol.cpp:11",
        "8 | true | division by zero, at my sol.cpp:12",
        "5 | false | (SIGABRT): assertion failed: n < 5, at my sol.cpp:9",
        "7 | false | (SIGSEGV): an invalid memory access; --debug shows where"
      })
  void inCpp(String input, boolean debug, String ending) throws Exception {
    assertCrash(run("my sol.cpp", CPP, debug, input), ending);
  }

  @Test
  void aHugeArrayThatIsHardlyUsedIsNoFault() throws Exception {
    String source = "char huge[2100000000];\nint main(int n, char **words) { return huge[n]; }";
    assertThat(run("a.c", source, true, "").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void aLeakIsNoFault() throws Exception {
    assertThat(run("my sol.cpp", CPP, true, "1").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void inJavaAlsoInAThreadAndInAFileThatWasRenamed() throws Exception {
    String source =
        """
        public class Solution { public static void main(String[] args) throws Exception {
          int n = System.in.read();
          if (n == 't') new Thread(() -> java.util.List.of().get(1)).start();
          assert n != 'a' : "no a";
        } }
        """;
    assertCrash(run("b-1.java", source, false, "t"), "out of bounds for length 0, at b-1.java:3");
    assertCrash(run("b-1.java", source, true, "a"), "AssertionError: no a, at b-1.java:4");
    assertThat(run("b-1.java", source, false, "a").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void inPythonAlsoInAThreadAndInAModule() throws Exception {
    write("lib/part.py", "import json\ndef fail():\n  json.loads('')\n");
    String source =
        "import threading\nfrom lib.part import fail\nif input() == 't': threading.Thread(target=fail).start()\nelse: fail()";
    for (String input : List.of("t", "main")) {
      assertCrash(
          run("a.py", source, false, input),
          "JSONDecodeError: Expecting value: line 1 column 1 (char 0), at lib/part.py:3");
    }
  }

  @Test
  void inRustAlsoInAThread() throws Exception {
    assumeInstalled("rustc");
    String source =
        """
        fn main() {
            let _ = std::thread::spawn(|| std::hint::black_box(255u8) + 1).join();
        }
        """;
    assertCrash(run("a.rs", source, true, ""), "attempt to add with overflow, at a.rs:2");
    assertThat(run("a.rs", source, false, "").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void aProgramMayPrintAnExceptionThatItCaught() throws Exception {
    String source = "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()";
    assertThat(run("a.py", source, false, "").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void onlyTheProgramUnderTestHasPythonsRecursionLimit() throws Exception {
    Executable deep = source("deep.py", "def down(n): return n and down(n - 1)\nprint(down(5000))");
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(Role.PROGRAM, deep, Role.GENERATOR, deep, Role.REFERENCE, deep),
            Convention.TESTLIB,
            List.of(),
            ROOMY);

    assertCrash(
        judge.judgeSeed(setup, 1, GO_ON),
        "RecursionError: maximum recursion depth exceeded, at deep.py:1");
  }

  @Test
  void anInputThatOnlyTheChecksMakeTooLargeRunsWithoutThem() throws Exception {
    Program program =
        Program.load(
            write(
                "a.c",
                "#include <stdlib.h>\nint main() { for (int i = 0; i < 1000000; i++) *(char *volatile)malloc(1) = 1; char *volatile p; for (int i = 0; i < 9999; i++) p = calloc(9999, 1), p[5000] = 1, free(p); }"),
            List.of());
    JudgeSetup setup =
        alone(build(program.withDebug(true)), new ResourceLimits(ROOMY.time(), 40, 1));

    assertThat(judge.judgeInput(setup, write("input", ""), null, GO_ON).verdict())
        .isEqualTo(Verdict.AC);
    assertThat(judge.takeWarnings()).containsOnlyKeys(Warning.DEBUG_CHECKS_SKIPPED);
  }
}
