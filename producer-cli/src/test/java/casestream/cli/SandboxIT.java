package casestream.cli;

import static casestream.cli.InProcess.write;
import static casestream.cli.JudgedFolder.verdicts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.build.BuildCache;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Which commands confine which programs. What the sandbox forbids is tested in the judge module.
 */
class SandboxIT {
  private ServeProcess served;
  private Path tests;
  private Path right;

  /** Prints the answer file, by its full path. */
  private Path reader;

  @TempDir Path temp;

  @BeforeEach
  void setUp() throws IOException {
    BuildCache builds = new BuildCache(CliProcess.ROOT.resolve("producer-cli/target/builds"));
    assumeTrue(
        builds.obstacleToSandbox(Cancellation.NEVER).isEmpty() || System.getenv("CI") != null);
    served = ServeProcess.shared().forNewUser();
    tests = temp.resolve("tests");
    write(tests.resolve("1.in"), "21\n");
    Path answer = write(tests.resolve("1.ans"), "42\n");
    right = write(temp.resolve("right.py"), "print(2 * int(input()))\n");
    reader = write(temp.resolve("reader.py"), "print(open('" + answer + "').read())\n");
  }

  @Test
  void judgeKeepsAnswersAndOtherProgramsFromASubmissionUnlessItIsToldNotTo() throws IOException {
    String including = "#include <stdio.h>\nint main() { printf(\"%%d\",\n#include \"%s\"\n); }";
    Files.createSymbolicLink(temp.resolve("link.h"), tests.resolve("1.ans"));
    List<Path> programs =
        List.of(
            write(temp.resolve("relative.c"), including.formatted("tests/1.ans")),
            write(temp.resolve("absolute.c"), including.formatted(tests.resolve("1.ans"))),
            write(temp.resolve("linked.c"), including.formatted("link.h")),
            write(temp.resolve("copies.py"), "import right\n"),
            reader,
            right);
    write(temp.resolve("model.c"), "#include <stdio.h>\nint main() { puts(\"42\"); }");
    write(temp.resolve("library.c"), "#include <stdio.h>\nvoid say() { puts(\"42\"); }");
    write(temp.resolve("notes"), "42");
    List<Path> unlisted =
        List.of(
            write(temp.resolve("a.c"), "#include \"model.c\""),
            write(temp.resolve("b.c"), including.formatted("notes")),
            write(temp.resolve("old.py"), "#!/usr/bin/python2\n"),
            write(temp.resolve("c.c"), "#include \"library.c\"\nint main() { say(); }"));
    assertThat(verdicts(served.run("judge --json", tests, unlisted).exits(2)))
        .containsExactly("CE", "CE", "unsupported", "AC");

    assertThat(verdicts(served.run("judge --json --no-sandbox", tests, programs).succeeds()))
        .containsOnly("AC");
    CommandResult confined = served.run("judge --json", tests, programs).exits(2);

    assertThat(verdicts(confined)).containsExactly("CE", "CE", "CE", "RTE", "RTE", "AC");
    confined.says("relative.c is built without " + tests.resolve("1.ans"), "PermissionError");
    CommandResult replayed = served.run("replay --json", confined.run(), "--out", temp).exits(1);
    assertThat(replayed.json().get("changed").asInt()).isZero();
  }

  @Test
  void aSubmissionMayTakeThePackagesHeadersAndNothingElseOfIt() throws IOException {
    Path root = temp.resolve("package");
    write(root.resolve("problem.yaml"), "name: x\n");
    write(root.resolve("data/secret/1.in"), "\n");
    write(root.resolve("data/secret/1.ans"), "42\n");
    for (String name : List.of("params.h", "notes.txt")) {
      write(root.resolve(name), "42");
      write(
          root.resolve("submissions/accepted/" + name + ".c"),
          "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"../../" + name + "\"\n); }");
    }

    assertThat(verdicts(served.run("judge --json", root).exits(1))).containsExactly("CE", "AC");
  }

  @Test
  void stressAndRunConfineOnlyWhenAskedAndThenTheJuryToo() throws IOException {
    List<String> stress =
        Words.of(
            "stress",
            right,
            "--generator echo --seed 21 --count 1 --reference",
            reader,
            "--out",
            temp);
    served.run(stress).succeeds();
    served
        .run(stress, "--sandbox")
        .exits(3)
        .prints("the reference exited with code 1: PermissionError");

    served.run("run", tests, "--program", reader, "--out", temp).succeeds();
    served
        .run("run", tests, "--program", reader, "--out", temp, "--sandbox")
        .exits(1)
        .says("PermissionError");
  }

  @Test
  void aWorkerWithTheSandboxConfinesWhatNobodyAskedItTo() throws Exception {
    try (CliProcess worker = served.worker("confined", "--sandbox")) {
      worker.awaitSaying("joined pool");

      CommandResult ended =
          served.run("judge --json --no-sandbox --pool confined", tests, reader, right).exits(1);

      assertThat(verdicts(ended)).containsExactly("RTE", "AC");
      assertThat(worker.err()).doesNotContain("WARN");
    }
  }

  @Test
  void aWorkerThatCannotConfineSaysSoOnceOrRefuses() throws Exception {
    try (CliProcess worker = withoutLandlock("worker --threads 1 --pool open --accept-programs")) {
      worker.awaitSaying("joined pool").awaitSaying("WARN casestream - --accept-programs");

      CommandResult ended = served.run("judge --pool open", tests, reader, right).succeeds();

      assertThat(ended.err()).containsOnlyOnce("without the sandbox");
      served
          .run("judge --sandbox --pool open", tests, right)
          .exits(3)
          .says("unsupported", "Landlock");
    }
  }

  @Test
  void withoutLandlockTheOptionRunsNothingAndJudgeSaysSoOnce() throws Exception {
    Path ran = temp.resolve("ran");
    write(temp.resolve("p/build"), "#!/bin/sh\ntouch run '" + ran + "'\n");

    withoutLandlock("judge --sandbox", tests, temp.resolve("p")).end().exits(3).says("Landlock");
    withoutLandlock("worker --sandbox").end().exits(3).says("Landlock");
    assertThat(ran).doesNotExist();

    assertThat(withoutLandlock("judge", tests, reader, right).end().succeeds().err())
        .containsOnlyOnce("without the sandbox");
  }

  private CliProcess withoutLandlock(Object... args) throws IOException {
    return new CliProcess(
        temp,
        builder ->
            builder
                .environment()
                .merge("CASESTREAM_JAVA_OPTS", " -Dcasestream.landlock=0", String::concat),
        Words.of(args),
        served.options());
  }
}
