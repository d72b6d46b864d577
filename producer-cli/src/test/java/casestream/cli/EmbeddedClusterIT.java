package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.pipeline.files.DataDirectory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Commands that each start a broker on the same data directory, and stop it again. */
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class EmbeddedClusterIT {
  @TempDir Path temp;

  private CommandResult run(Object... args) {
    return InProcess.run(Words.of(args), "--data-dir", temp.resolve("data"));
  }

  private List<String> out(String folder) {
    return Words.of("--out", temp.resolve(folder));
  }

  @Test
  void aRunThatNobodySolvesSaysSoAndCanBeResumed() throws Exception {
    write(temp.resolve("a.in"), "1 3");
    run("worker").exits(2).says("casestream serve");
    String run = run("produce", temp.resolve("a.in")).succeeds().run();

    run("collect", run.substring(0, 5), out("out")).exits(3).says("no worker is running");
    run("resume", run, out("out")).succeeds();

    assertThat(temp.resolve("out/a.out")).hasContent("Case 1: 9505\n");
  }

  @Test
  void pruningFreesTheDiskAndKeepsLaterRuns() throws Exception {
    String old =
        run("run --problem maze-runner --generate 100000 --json", out("out")).succeeds().run();
    run("run --problem aunt-zhang --generate 50", out("kept")).succeeds();
    long before = storedBytes();

    run("prune --before last").exits(2).prints("will delete 1 run", old).says("--yes");
    assertThat(storedBytes()).isGreaterThanOrEqualTo(before);
    run("prune --before last --yes").succeeds().says("freed");

    assertThat(storedBytes()).isLessThan(before / 3);
    run("replay last", out("again")).succeeds().prints("0 answers changed");
    assertThat(temp.resolve("again/generated.out"))
        .hasSameBinaryContentAs(temp.resolve("kept/generated.out"));
    run("replay", old).exits(3).says("was pruned");
  }

  private long storedBytes() {
    return DataDirectory.open(temp.resolve("data")).storedBytes();
  }
}
