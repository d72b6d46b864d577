package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casestream.judge.build.Executable;
import casestream.judge.run.Convention;
import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.judge.run.Trial;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Descriptor;
import casestream.sandbox.Environment;
import casestream.sandbox.Launch;
import casestream.sandbox.ResourceLimits;
import casestream.sandbox.SearchPath;
import casestream.sandbox.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What both spawners must do alike. */
abstract class SpawnerScenarios extends ActorScenarios {
  abstract String spawner();

  @BeforeEach
  void chooseSpawner() throws IOException {
    System.setProperty("casestream.spawner", spawner());
    try (Spawner chosen = BUILDS.spawner(GO_ON)) {
      assertThat(chosen.getClass().getSimpleName()).startsWithIgnoringCase(spawner());
    }
  }

  @AfterEach
  void forgetSpawner() {
    System.clearProperty("casestream.spawner");
  }

  @Test
  void aSmallCppProgramFitsIn32Mib() throws Exception {
    Executable program = source("small.cpp", "#include <iostream>\nint main() { std::cout << 1; }");
    JudgeSetup setup = alone(program, new ResourceLimits(ROOMY.time(), 32, 1));
    assertThat(judge.solve(setup, write("input", ""), GO_ON).verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void javaMayRecurseAndMakeGarbageButNotHoard() throws Exception {
    Executable program =
        source(
            "my-solution.java",
            """
            package contest.day1;
            /* public class Decoy { */
            class Other { public static void main(String[] args) {} public class Inner {} }
            public final class Solution {
              static byte[] last;
              static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
              public static void main(String[] args) throws Exception {
                byte[] kept = new byte[System.in.read() == '+' ? 600 << 20 : 1];
                for (int i = 0; i < 4000; i++) last = new byte[100_000];
                System.out.println(depth(999_999) + kept.length);
              }
            }
            """);
    assertThat(output(program, "")).isEqualTo("1000000");
    assertThat(judge.solve(alone(program, ROOMY), write("input", "+"), GO_ON).verdict())
        .isEqualTo(Verdict.MLE);
  }

  @Test
  void ctrlCMissesTheProgramAndAKilledJvmLeavesNothingBehind() throws Exception {
    Path said = folder.resolve("said");
    Process jvm =
        startJudge(
            resourceFile("actor.c").toString(),
            write("input", "parent " + pidFile()),
            said,
            60_000);
    try {
      await(() -> pidFile().toFile().length() > 0);
      new ProcessBuilder("sh", "-c", "kill -s INT -- -" + jvm.pid()).start().waitFor();
      long beats = Files.size(said);
      await(() -> Files.size(said) > beats + 5);
      assertThat(Files.readString(said)).doesNotContain("RTE");
    } finally {
      jvm.destroyForcibly().waitFor();
    }
    awaitDeathOfChild();
    Path scratch = Path.of(Files.readAllLines(said).get(0));
    new Judge(BUILDS).close();
    assertThat(scratch).doesNotExist();
  }

  @Test
  void aProgramThatIsKilledFromOutsideIsRunAgain() throws Exception {
    Path marker = folder.resolve("killed");
    String once = "test -e '%s' || { touch '%1$s'; kill -9 $$; }; echo ok".formatted(marker);

    assertThat(output(command(once), "")).isEqualTo("ok");
    assertThat(act("right", ROOMY, GO_ON).verdict()).isEqualTo(Verdict.AC);
    assertThat(judge.solve(alone(command("kill -9 $$"), ROOMY), marker, GO_ON).verdict())
        .isEqualTo(Verdict.RTE);
  }

  /** The program's backstop is 1.2 s, and it cannot end before the pause does. */
  @Test
  void aPauseOfEveryProcessIsNotTheProgramsTime() throws Exception {
    Path resumed = folder.resolve("resumed");
    String program =
        "echo $$ >> '%s'; until [ -e '%s' ]; do sleep 0.05; done; sleep 0.1"
            .formatted(pidFile(), resumed);
    Path said = folder.resolve("said");
    Process jvm = startJudge(program, write("input", ""), said, 200);
    try {
      await(() -> pidFile().toFile().length() > 0);
      String tree =
          Stream.concat(Stream.of(jvm.toHandle()), jvm.descendants())
              .map(process -> Long.toString(process.pid()))
              .collect(Collectors.joining(" "));
      String pause =
          "kill -STOP %s; sleep 1.5; touch '%s'; kill -CONT %1$s".formatted(tree, resumed);
      new ProcessBuilder("sh", "-c", pause).start().waitFor();
      await(() -> Files.readString(said).contains("verdict="));
    } finally {
      jvm.destroyForcibly().waitFor();
    }

    assertThat(Files.readString(said)).contains("verdict=AC");
    assertThat(Files.readAllLines(pidFile())).hasSize(1);
  }

  private Process startJudge(String program, Path input, Path said, int millis) throws IOException {
    assumeTrue(SearchPath.find("setsid").isPresent());
    return new ProcessBuilder(
            "setsid",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "-Dcasestream.spawner=" + spawner(),
            JudgeProcess.class.getName(),
            CACHE.toString(),
            program,
            input.toString(),
            Integer.toString(millis))
        .redirectOutput(said.toFile())
        .start();
  }

  private Launch shell(String script, Environment environment, Descriptor in, Descriptor out) {
    return new Launch(List.of("/bin/sh", "-c", script), folder, environment, in, out, BRIEF, null);
  }

  /** Judges one command against another, which is an interactor of the ICPC convention. */
  private Trial converse(String program, String interactor, Cancellation cancellation)
      throws Exception {
    Map<Role, Executable> programs =
        Map.of(Role.PROGRAM, command(program), Role.INTERACTOR, command(interactor + " #"));
    JudgeSetup setup = new JudgeSetup(programs, Convention.ICPC, List.of(), BRIEF);
    return judge.judgeInput(setup, write("input", ""), null, cancellation);
  }

  @Test
  void aProcessGetsTheEnvironmentThatItsLaunchNames() throws Exception {
    Descriptor out = Descriptor.file(folder.resolve("out"));
    String script = "echo \"$A|$HOME\"";
    try (Spawner spawner = BUILDS.spawner(GO_ON)) {
      spawner.run(
          shell(script, Environment.EMPTY.with("A", "a=b c"), Descriptor.NOTHING, out), GO_ON);
      assertThat(out.path()).hasContent("a=b c|");
      spawner.run(
          shell(script, Environment.INHERITED.with("HOME", "h"), Descriptor.NOTHING, out), GO_ON);
      assertThat(out.path()).hasContent("|h");
      spawner.run(shell(script, Environment.INHERITED, Descriptor.NOTHING, out), GO_ON);
      assertThat(out.path()).hasContent("|" + System.getenv("HOME"));
    }
  }

  @Test
  void joinedProcessesTalkBothWaysAndSeeEachOtherEnd() throws Exception {
    Trial trial =
        converse("while read n; do echo $((n * 7)); done", "echo 6; read n; exit $n", GO_ON);
    assertThat(trial.verdict()).isEqualTo(Verdict.AC);
    assertThat(trial.transcript()).hasContent("<6\n>42\n");
  }

  @Test
  void aProgramThatIsRejectedIsStopped() throws Exception {
    assertThat(converse("echo 1; exec sleep 100", "read n; exit 43", GO_ON).verdict())
        .isEqualTo(Verdict.WA);
  }

  @Test
  void joinedProcessesThatWaitForEachOtherAreDeadlocked() throws Exception {
    Trial trial = converse("read n; echo 1", "read n; exit 43", GO_ON);
    assertThat(trial.verdict()).isEqualTo(Verdict.TLE);
    assertThat(trial.detail()).contains("a deadlock, or a missing flush");
  }

  @Test
  void cancellingJoinedProcessesKillsThem() throws Exception {
    String program = "echo $$ > '" + pidFile() + "'; exec sleep 100";
    assertThatThrownBy(() -> converse(program, "read n; exit 43", this::cancelOncePidIsKnown))
        .isInstanceOf(CancellationException.class);
    awaitDeathOfChild();
  }
}
