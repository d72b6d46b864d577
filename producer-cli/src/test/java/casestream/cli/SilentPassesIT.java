package casestream.cli;

import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways in which a wrong program could pass, or a right one be accused, through whole commands. */
class SilentPassesIT {
  private ServeProcess served;
  private Path tests;
  @TempDir Path temp;

  @BeforeEach
  void setUp() throws IOException {
    served = ServeProcess.shared().forNewUser();
    tests = temp.resolve("tests");
    write(tests.resolve("1.in"), "1\n");
    write(tests.resolve("1.ans"), "1\n");
  }

  private CommandResult stress(Object program, Object reference, Object... more) {
    return served.run(
        "stress",
        program,
        "--generator echo --seed 1 --count 3 --shrink-seconds 0 --out",
        temp,
        "--reference",
        reference,
        Words.of(more));
  }

  /** A command in a process of its own, which a shell starts after this line. */
  private CommandResult after(String line, Object... args) throws Exception {
    return new CliProcess(
            temp,
            builder ->
                builder.command().addAll(0, List.of("sh", "-c", line + "; exec \"$@\"", "sh")),
            Words.of(args),
            served.options())
        .end();
  }

  @Test
  void twoProgramsThatPrintNothingHaveTestedNothing() {
    stress("true", "true").exits(2).prints("nothing was tested", "--output-file");
    stress(List.of("grep -v 2; true"), List.of("grep -v 2; true"))
        .succeeds()
        .prints("printed nothing on 1 case");
    served
        .run("run", tests, "--program true --out", temp)
        .succeeds()
        .says("1.in: the program printed nothing");
  }

  @Test
  void theFilesOfAProblemServeEveryCommandAndAreStoredWithTheRun() throws IOException {
    Path right = script(temp.resolve("right"), "cp a.in a.out");
    Path wrong = script(temp.resolve("wrong"), "tr 2 3 < a.in > a.out");
    String files = "--input-file a.in --output-file a.out";

    stress(wrong, right, files).exits(1).prints("expected '2', but found '3'", files);
    served.run("replay last --out", temp, "--program", right).succeeds();
    served.run("judge", tests, right, files).succeeds();
    served.run("run", tests, "--program", right, "--out", temp, files).succeeds();
    assertThat(temp.resolve("1.out")).hasContent("1");
    served.run("judge", tests, "cat", files).exits(2).says("a command in quotes");
    served.run("judge", tests, right, "--output-file ../a").exits(2).says("without a folder");
  }

  @Test
  void debugFindsWhatPassesOtherwiseAndAReplayKeepsIt() throws IOException {
    String source =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n);\nvolatile int most = 2147483647; most += n; }";
    Path overflows = write(temp.resolve("a.c"), source);

    stress(overflows, "cat").succeeds();
    stress(overflows, "cat", "--debug")
        .exits(1)
        .prints("RTE", "signed integer overflow", "at a.c:3");
    served
        .run(
            "replay last --shrink-seconds 0 --out",
            temp,
            "--program",
            write(temp.resolve("b.c"), source))
        .exits(1)
        .prints("at b.c:3");
  }

  @Test
  void aWorkersWarningIsGivenOnceInARun() throws IOException {
    Path cms = script(temp.resolve("checker"), "cmp -s \"$2\" \"$3\" && echo 1.0 || echo 0.0");
    write(tests.resolve("2.in"), "2\n");
    write(tests.resolve("2.ans"), "2\n");

    assertThat(served.run("judge", tests, "true echo --checker", cms).succeeds().err())
        .containsOnlyOnce("--checker-style cms");
    served
        .run("judge", tests, "true --checker-style cms --checker", cms)
        .exits(1)
        .prints("the score 0.0");
    served.run("judge", tests, "cat --checker-style cms --checker", cms).succeeds();
  }

  @Test
  void anEditedHeaderOnTheIncludePathIsCompiledAgain() throws Exception {
    Path program =
        write(
            temp.resolve("a.c"),
            "#include <stdio.h>\n#include <n.h>\nint main() { printf(\"%d\", N); }");
    String path = "export C_INCLUDE_PATH='" + temp + "/lib'";

    write(temp.resolve("lib/n.h"), "#define N 1\n");
    after(path, "judge", tests, program).succeeds();
    write(temp.resolve("lib/n.h"), "#define N 2\n");
    after(path, "judge", tests, program).exits(1).prints("found '2'");
  }

  @Test
  void aProgramHasTheUsersLocaleAndALowStackLimitIsNotItsFault() throws Exception {
    Path locale = script(temp.resolve("locale"), "echo ${LC_ALL-1}");
    Path deep =
        write(
            temp.resolve("deep.c"),
            "#include <stdio.h>\nint down(int n) { volatile char pad[96] = {0}; return n ? down(n - 1) + pad[0] : 1; }\nint main() { printf(\"%d\", down(1000000)); }");

    CommandResult ended =
        after(
            "unset LC_ALL LC_CTYPE; export LANG=C; ulimit -s 8192",
            "judge --json",
            tests,
            locale,
            deep);

    assertThat(JudgedFolder.verdicts(ended.exits(3))).containsExactly("AC", "JE");
    ended.says("hard limit (ulimit -Hs) keeps the stack at 8 MiB");
  }
}
