package casestream.cli;

import static casestream.cli.InProcess.generate;
import static casestream.cli.InProcess.solve;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Order(4)
class RunIT {
  private static ServeProcess served;
  @TempDir Path temp;

  @BeforeAll
  static void serve() throws IOException {
    served = ServeProcess.shared();
  }

  @Test
  void aFileWithALateFaultGetsNoOutputFromRunCollectOrReplay() throws Exception {
    write(temp.resolve("in/late.in"), "400001\n" + "7\n".repeat(400_000) + "seven\n");
    write(temp.resolve("in/ok.in"), "1\n2\n");
    write(temp.resolve("in/unknown.in"), "");
    Path older = write(temp.resolve("out/late.out"), "older");

    CommandResult run =
        served
            .run("run --json", temp.resolve("in"), "--out", temp.resolve("out"))
            .exits(2)
            .says("late.in:400002: expected K", "unknown.in:1:", "warning: kept " + older);

    assertThat(older).hasContent("older");
    assertThat(temp.resolve("out").toFile().list()).containsOnly("late.out", "ok.out");
    assertThat(served.results(run.run())).hasSizeGreaterThan(2);
    for (String command : new String[] {"collect", "replay"}) {
      served
          .run(command, run.run(), "--out", temp.resolve(command))
          .exits(2)
          .says("late.in:400002");
      assertThat(temp.resolve(command).toFile().list()).containsOnly("ok.out");
    }
  }

  @Test
  void manySmallFilesShareBatchesAndKeepTheirOwnNumbers() throws Exception {
    for (int k = 1; k <= 100; k++) {
      write(temp.resolve("in/" + k + ".in"), "2\n1\n" + k + "\n");
    }
    CommandResult run =
        served.run("run --json", temp.resolve("in"), "--out", temp.resolve("out")).succeeds();

    assertThat(served.results(run.run())).hasSize(1);
    for (int k = 1; k <= 100; k++) {
      assertThat(temp.resolve("out/" + k + ".out"))
          .hasContent(solve(temp.resolve("in/" + k + ".in")));
    }
  }

  @Test
  void aDashReadsStdinAndWritesAllOfTheAnswersOrNone() {
    assertThat(InProcess.withInput("2 1 2", "run -", served.options()).succeeds().out())
        .isEqualTo("Case 1: 1\nCase 2: 1330\n");
    assertThat(
            InProcess.withInput("3\n1\n2\n", "run -", served.options())
                .exits(2)
                .says("stdin:3:")
                .out())
        .isEmpty();
  }

  @Test
  void relaxedCasesOfEverySizeSurviveTheirRecords() throws Exception {
    write(temp.resolve("in/cubes.in"), "3\n" + "500 1 1 0 3 1 0\n".repeat(2) + "1 1 1 0 1 1 2\n");
    write(temp.resolve("in/walls.in"), "2 1 300\n0 1000000\n256 0\n1 1\n2 2\n");
    write(temp.resolve("in/k.in"), "1\n1000000000000000000\n");

    served.run("run --relaxed", temp.resolve("in"), "--out", temp).succeeds();

    for (String name : new String[] {"cubes", "walls", "k"}) {
      InProcess.run(
              "check --relaxed", temp.resolve("in/" + name + ".in"), temp.resolve(name + ".out"))
          .succeeds();
    }
  }

  @Test
  void twoRunsAtOnceDoNotMix() throws Exception {
    Path first = generate(temp.resolve("a/x.in"), "maze-runner", 40_000);
    Path second =
        write(
            temp.resolve("b/x.in"),
            InProcess.run("generate --problem maze-runner --count 40000 --seed 2").out());

    var one =
        CompletableFuture.supplyAsync(() -> served.run("run", first, "--out", first.getParent()));
    served.run("run --threads 3", second, "--out", second.getParent()).succeeds();
    one.join().succeeds();

    assertThat(temp.resolve("a/x.out")).hasContent(solve(first));
    assertThat(temp.resolve("b/x.out")).hasContent(solve(second));
  }

  @Test
  void aSmallRunSolvesNothingOfAnAbandonedLargeOne(@TempDir Path home) throws Exception {
    // On the shared broker, the results of other tests could keep collect from seeing a stall.
    try (ServeProcess quiet = new ServeProcess(home)) {
      String abandoned =
          quiet
              .run("produce --pool nobody --problem aunt-zhang --generate 3000000")
              .succeeds()
              .run();

      quiet.run("run --problem aunt-zhang --generate 3 --out", temp).succeeds();

      JsonNode status = quiet.run("status --json", abandoned).succeeds().json();
      assertThat(status.get("state").asText()).isEqualTo("solving");
      assertThat(status.get("cases").asLong()).isEqualTo(3_000_000);
      assertThat(status.get("solved").asLong()).isZero();
      quiet
          .run("collect --timeout 6", abandoned, "--out", temp)
          .exits(3)
          .says("no worker is running in pool nobody", "timed out");
    }
  }

  @Test
  void namesARunThatIsNotThere() {
    served.run("status no-such-run").exits(2).says("there is no run 'no-such-run'");
  }
}
