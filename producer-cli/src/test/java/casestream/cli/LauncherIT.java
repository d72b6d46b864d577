package casestream.cli;

import static casestream.cli.InProcess.generate;
import static casestream.cli.InProcess.solve;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product as a user meets it: the launcher, with a broker of its own. */
@Order(1)
class LauncherIT {
  @TempDir Path temp;

  @Test
  void solvesAFolderOfAllThreeProblemsAndReplaysItWhenTheInputsAreGone() throws Exception {
    Path home = Files.createDirectory(temp.resolve("a b"));
    List<Path> inputs =
        List.of(
            generate(home.resolve("cases/mazes.in"), "maze-runner", 30_000),
            generate(home.resolve("cases/deep/er/spiders.in"), "traveling-spiders", 200),
            write(home.resolve("cases/zhang.in"), "3\n1\n2\n3\n"));
    Path link =
        Files.createSymbolicLink(home.resolve("link"), CliProcess.ROOT.resolve("casestream"));

    CommandResult run =
        new CliProcess(
                home, builder -> builder.command().set(0, link.toString()), "run cases --json")
            .end()
            .succeeds();

    assertThat(run.json().get("cases").asLong()).isEqualTo(30_203);
    assertThat(run.err().lines().filter(line -> !line.matches("casestream: prep.*|.* done")))
        .containsExactly("run " + run.run() + ": solved 30,203 cases in 3 files, written to out");
    assertThat(home.resolve("out/zhang.out")).hasContent("Case 1: 1\nCase 2: 1330\nCase 3: 9505\n");
    assertThat(home.resolve("out/mazes.out")).hasContent(solve(inputs.get(0)));
    InProcess.run("check", inputs.get(1), home.resolve("out/deep/er/spiders.out")).succeeds();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("data"))))
        .isEqualTo("rwx------");

    for (Path input : inputs) {
      Files.delete(input);
    }
    CommandResult replay = CliProcess.run(home, "replay last --out again --json").succeeds();
    assertThat(replay.json().get("changed").asLong()).isZero();
    for (String file : List.of("mazes.out", "zhang.out", "deep/er/spiders.out")) {
      assertThat(home.resolve("again/" + file)).hasSameBinaryContentAs(home.resolve("out/" + file));
    }
  }

  @Test
  void opensFileNamesInAnyScriptUnderThePlainLocale() throws Exception {
    // The shell makes and reads the names, since this JVM's own locale may be plain too.
    String script =
        """
        name=$(printf '\\353\\257\\270\\353\\241\\234'); mkdir in; echo '1 2' > "in/$name.in"
        "$0" run in && cat "out/$name.out" && rm -r in out
        """;
    new CliProcess(
            temp,
            builder -> {
              builder.environment().put("LC_ALL", "C");
              builder.command().addAll(0, List.of("sh", "-c", script));
            })
        .end()
        .succeeds()
        .prints("Case 1: 1330");
  }

  @Test
  void aClosedPipeEndsACommandQuietlyButAFullOutputIsNamed() throws Exception {
    String generate = "\"$0\" generate --problem aunt-zhang --seed 1 --count 9999999 ";

    assertThat(inShell(generate + "| head -n 1").prints("9999999").err()).isEmpty();
    assumeTrue(Files.exists(Path.of("/dev/full")));
    inShell(generate + "> /dev/full").exits(3).says("casestream: ");
  }

  /** Runs a script in which {@code $0} is the launcher. */
  private CommandResult inShell(String script) throws Exception {
    return new CliProcess(temp, builder -> builder.command().addAll(0, List.of("sh", "-c", script)))
        .end();
  }

  @Test
  void aSecondCommandRunsBesideTheFirstWhichCancelThenStops() throws Exception {
    write(temp.resolve("small.in"), "1 2");
    try (CliProcess endless =
        CliProcess.start(
            temp, "run --problem maze-runner --generate 999999999 --threads 1 --out big")) {
      CliProcess.until("the run is open", () -> Files.exists(temp.resolve("data/history")));
      CliProcess.run(temp, "run small.in").succeeds();
      CliProcess.run(temp, "cancel", Files.readAllLines(temp.resolve("data/history")).get(0))
          .succeeds();

      endless.end().exits(3).says("was cancelled");
    }
    assertThat(temp.resolve("big")).isEmptyDirectory();
    assertThat(temp.resolve("out/small.out")).hasContent("Case 1: 1330\n");
    CliProcess.run(temp, "runs").succeeds().prints("cancelled", "done", "2 runs", "on disk");
  }

  @Test
  void aWorkerThatDiedWithItsBrokerDoesNotKeepItsRunFromBeingPruned() throws Exception {
    write(temp.resolve("a.in"), "1");
    Path begun = temp.resolve("begun");
    write(temp.resolve("slow.py"), "import time\nopen('" + begun + "', 'w')\ntime.sleep(60)\n");
    try (CliProcess killed = CliProcess.start(temp, "run a.in --program slow.py --time-limit 60")) {
      CliProcess.until("the program runs", () -> !killed.isAlive() || Files.exists(begun));
      CliProcess.run(temp, "status last").succeeds().prints("solving");
    }

    CliProcess.run(temp, "prune --all --yes").succeeds().says("deleted 1 run");
  }
}
