package casestream.cli;

import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A data directory as a release left it: a run of the three problems with a bad file, a stress run
 * of Python programs that found a failure, and a run that nobody solved.
 */
class FrozenDataDirectoryIT {
  @ParameterizedTest
  @ValueSource(strings = "data-0.1.tar.gz")
  void itOpensWhole(String archive, @TempDir Path temp) throws Exception {
    Path frozen =
        CliProcess.ROOT.resolve("producer-cli/src/test/resources/frozen").resolve(archive);
    assertThat(new ProcessBuilder(Words.of("tar -xzf", frozen, "-C", temp)).start().waitFor())
        .isZero();
    try (ServeProcess served = new ServeProcess(temp)) {
      var runs = served.run("runs --json").succeeds().json().get("runs");
      assertThat(runs.findValuesAsText("state")).containsExactly("done", "done", "solving");
      List<String> ids = runs.findValuesAsText("run");

      served.run("collect", ids.get(0), "--out", temp.resolve("a")).exits(2).says("bad.in:2:");
      served
          .run("replay", ids.get(0), "--out", temp.resolve("b"))
          .exits(2)
          .prints("0 answers changed");
      assertThat(temp.resolve("a/maze-runner/sample.out")).hasContent("7\n1 1\n");

      Path fix = write(temp.resolve("fix.py"), "print(int(input()) ** 2)\n");
      InProcess.run(
              "replay",
              ids.get(1),
              "--program",
              fix,
              "--out",
              temp,
              "--data-dir",
              temp.resolve("data"))
          .succeeds()
          .prints("case 3: WA -> AC", "5 AC");

      served.run("resume", ids.get(2), "--out", temp.resolve("c")).succeeds();
      assertThat(temp.resolve("c/sample.out"))
          .hasContent("Case 1: 1\nCase 2: 1330\nCase 3: 9505\n");
    }
  }
}
