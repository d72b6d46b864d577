package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.judge.build.Executable;
import casestream.judge.build.Sandbox;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.ResourceLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a program does to its surroundings changes no other case, under either spawner or confined.
 */
class MischiefTest extends JudgeFixture {
  private static final ResourceLimits BRIEF = ROOMY.withTime(Duration.ofMillis(300));

  @AfterEach
  void forgetSpawner() {
    System.clearProperty("casestream.spawner");
  }

  private Executable vandal(String mode) throws Exception {
    if (mode.equals("confined")) {
      assumeSandbox();
    } else {
      System.setProperty("casestream.spawner", mode);
    }
    return build(
        Program.load(resourceFile("vandal.c"), List.of()),
        mode.equals("confined") ? Sandbox.PLAIN : null);
  }

  private Trial act(Executable program, String input) throws IOException {
    Path file = Files.writeString(judge.scratchFile("input"), input);
    return judge.judgeInput(alone(program, BRIEF), file, write("answer", "ok"), GO_ON);
  }

  static Stream<Arguments> harmToFiles() {
    return Stream.of(
            "lock-folder decimal-mode lock-own-folder lock-parent lock-streams remove-folder replace-folder remove-parent odd-name dig"
                .split(" "))
        .flatMap(
            action ->
                Stream.of("native", "java", "confined").map(mode -> Arguments.of(action, mode)));
  }

  @ParameterizedTest
  @MethodSource("harmToFiles")
  void harmToItsFolderLeavesTheNextCaseAnEmptyOne(String action, String mode) throws Exception {
    Path kept = write("kept/file", "text");
    Executable vandal = vandal(mode);

    Verdict verdict = act(vandal, action + " " + kept.getParent()).verdict();

    assertThat(verdict)
        .isEqualTo(action.equals("dig") && mode.equals("confined") ? Verdict.OLE : Verdict.AC);
    assertThat(act(vandal, "nothing").verdict()).isEqualTo(Verdict.AC);
    assertThat(output(source("list.py", "import os; print(os.listdir()); open('f', 'w')"), ""))
        .isEqualTo("[]");
    assertThat(kept).hasContent("text");
  }

  @ParameterizedTest
  @CsvSource({
    "kill-parent, native, RTE, killed the process that started it",
    "end-parent, native, RTE, killed the process that started it",
    "stop-parent, native, AC, ''",
    "remove-itself, native, RTE, changed its own files",
    "kill-parent, java, RTE, SIGKILL",
    "stop-parent, java, TLE, still waiting",
    "remove-itself, java, RTE, changed its own files",
    "kill-parent, confined, AC, ''",
    "remove-itself, confined, AC, ''"
  })
  void harmToItsParentOrItsBuildIsItsOwnVerdict(
      String action, String mode, Verdict verdict, String detail) throws Exception {
    Executable vandal = vandal(mode);
    Path pid = folder.resolve("pid");

    Trial trial = act(vandal, action + " " + pid);

    assertThat(trial.verdict()).as(trial.detail()).isEqualTo(verdict);
    assertThat(trial.detail()).contains(detail);
    assertThat(act(vandal, "nothing").verdict()).isEqualTo(Verdict.AC);
    if (Files.exists(pid)) {
      awaitDeathOf(pid);
    }
  }

  @Test
  void aCaseThatDamagesTheBuildIsNotBlamedOnTheCasesBesideIt() throws Exception {
    Executable program =
        source(
            "self.py",
            "import time\nif input() == 'harm': open(__file__, 'w').write('exit(1)')\ntime.sleep(.02)\nprint('ok')");
    Path answer = write("answer", "ok");
    Path harmless = write("harmless", "none");
    CompletableFuture<Set<Verdict>> beside =
        CompletableFuture.supplyAsync(
            () -> {
              try (Judge other = new Judge(BUILDS)) {
                Set<Verdict> seen = new HashSet<>();
                for (int round = 0; round < 8; round++) {
                  seen.add(
                      other.judgeInput(alone(program, ROOMY), harmless, answer, GO_ON).verdict());
                }
                return seen;
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });

    do {
      assertThat(
              judge
                  .judgeInput(alone(program, ROOMY), write("harm", "harm"), answer, GO_ON)
                  .verdict())
          .isEqualTo(Verdict.RTE);
    } while (!beside.isDone());

    assertThat(beside.get()).containsExactly(Verdict.AC);
  }

  @Test
  void aScriptThatWritesToItsOwnFilesChangesOnlyItsCopies() throws Exception {
    write("p/run", "#!/bin/sh\ncat data; echo more >> data\n");
    write("p/data", "first\n");
    Executable script = command(folder + "/p");

    assertThat(output(script, "")).isEqualTo("first");
    assertThat(output(script, "")).isEqualTo("first");
  }

  @ParameterizedTest
  @ValueSource(strings = {"kill -9 $$", "echo No space left on device >&2; exit 1"})
  void aBuildCannotPassItsOwnFailureOffAsTheMachines(String line) throws Exception {
    write("p/build", "#!/bin/sh\n" + line + "\n");

    assertThatThrownBy(() -> command(folder + "/p"))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isTrue());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#include \"Killed signal terminated program\"", "#error No space left on device"})
  void norCanASource(String text) {
    assertThatThrownBy(() -> source("a.c", text))
        .isInstanceOfSatisfying(BuildException.class, e -> assertThat(e.isCompileError()).isTrue());
  }

  @Test
  void whatAProgramWritesToStderrOrToItsInputIsItsOwnVerdict() throws Exception {
    Executable program = source("says.py", "import sys\nsys.stderr.write(input() * 3000)\nexit(1)");
    for (String text :
        List.of(
            "Error occurred during initialization of VM",
            "thread '' panicked at '",
            "Exception in thread \"",
            "Assertion `",
            ":1")) {
      assertThat(act(program, text).verdict()).isEqualTo(Verdict.RTE);
    }
    assertThat(act(command("echo ok > /dev/stdin; echo ok"), "input").detail())
        .endsWith("changed its input file");
  }

  @Test
  void theAnswerLiesNeitherBesideTheProgramNorBesideItsStreams() throws Exception {
    write(
        "p/run",
        """
        #!/bin/sh
        exec 3>&1
        for place in .. "$(dirname "$(readlink /proc/$$/fd/0)")" "$(dirname "$(readlink /proc/$$/fd/3)")"; do
          grep -rlx 'the.answer' "$place"
        done
        echo searched
        """);
    JudgeSetup setup =
        new JudgeSetup(
            Map.of(
                Role.PROGRAM, command(folder + "/p"), Role.REFERENCE, command("echo the answer")),
            Convention.TESTLIB,
            List.of(),
            ROOMY);
    Path input = write("tests/1.in", "");

    Trial first = judge.keep(judge.judgeInput(setup, input, null, GO_ON), "earlier");
    assertThat(first.output()).hasContent("searched");
    assertThat(
            judge
                .judgeInput(setup, first.input(), write("tests/1.ans", "the answer"), GO_ON)
                .output())
        .hasContent("searched");
    assertThat(judge.judgeInput(setup, input, folder.resolve("tests/1.ans"), GO_ON).output())
        .hasContent("searched");
  }
}
