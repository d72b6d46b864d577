package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.Examples.script;
import static casestream.cli.InProcess.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.Topics;
import casestream.stream.worker.BatchFilter;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Several runs on one pool, and workers that cannot do their share. */
@Order(3)
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class SharedPoolIT {
  private static final String ECHO_IN_C =
      "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n";

  private ServeProcess served;
  @TempDir Path temp;

  @BeforeEach
  void serve() throws IOException {
    served = ServeProcess.shared().forNewUser();
  }

  /** Case n has the input n, and the right answer is n. */
  private List<String> stress(Path program, int count) {
    return Words.of(
        "stress",
        program,
        "--generator echo --reference cat --time-limit 60 --seed 1 --shrink-seconds 0 --json --count",
        count,
        "--out",
        temp);
  }

  private Path threeCases() throws IOException {
    return write(temp.resolve("three.in"), "3\n1\n2\n3\n");
  }

  private String lastRun(ServeProcess user) throws IOException {
    until("a run is open", () -> user.run("status last").exit() == 0);
    return user.run("status last --json").run();
  }

  @Test
  void aShortRunPassesALongOneWhichStopsWhenInterruptedAndResumes() throws Exception {
    Path slow =
        script(
            temp.resolve("slow"),
            "read n; [ -e '%s/fast' ] || sleep 0.3; [ $n = 700 ] || echo $n".formatted(temp));
    ServeProcess other = served.forNewUser();
    var start = served.ends(List.of(Topics.CASES));
    String run;
    try (CliProcess worker = served.worker("fair", "--accept-programs");
        CliProcess stress = served.start(stress(slow, 800), "--pool fair")) {
      run = lastRun(served);
      until("the pool is busy", () -> served.results(run).size() > 4);

      other.run("run --pool fair --problem aunt-zhang", threeCases(), "--out", temp).succeeds();
      assertThat(temp.resolve("three.out")).hasContent(InProcess.solve(threeCases()));

      stress.signal("TERM").end().exits(130).says("to continue: casestream resume");
      long forThePool =
          served.records(start).stream()
              .filter(record -> new String(record.key(), UTF_8).startsWith(run))
              .filter(record -> BatchFilter.poolOf(record.headers()).equals("fair"))
              .count();
      assertThat(forThePool - served.results(run).size()).isLessThanOrEqualTo(4);
      until("the pool has nothing left", () -> served.results(run).size() == forThePool);
      assertThat(worker.err())
          .containsPattern("\\d\\d:\\d\\d INFO casestream - solving run " + run);
    }

    Files.createFile(temp.resolve("fast"));
    served.run("replay --program cat --json", run, "--out", temp).succeeds().prints("{\"AC\":800}");
    JsonNode result =
        served.run("resume --shrink-seconds 0 --json", run, "--out", temp).exits(1).json();

    assertThat(result.get("verdicts")).hasToString("{\"AC\":699,\"WA\":1}");
  }

  @Test
  void aKilledStressRunIsPublishedOnFromWhereItStopped() throws Exception {
    Path slow = script(temp.resolve("slow"), "[ -e '%s/fast' ] || sleep 0.1; cat".formatted(temp));
    try (CliProcess stress = served.start(stress(slow, 500), "--threads 1")) {
      String run = lastRun(served);
      until("batches have been timed", () -> served.results(run).size() > 8);
      stress.kill();
    }
    Files.createFile(temp.resolve("fast"));

    served.run("resume last --json --out", temp).succeeds().prints("{\"AC\":500}");
  }

  @Test
  void aWaitingRunSaysWhatItIsQueuedBehind() throws Exception {
    Path gated =
        script(
            temp.resolve("gated"),
            "touch '%s/begun'; until [ -e '%1$s/gate' ]; do sleep 0.1; done; cat".formatted(temp));
    try (CliProcess worker = served.worker("queue", "--accept-programs");
        CliProcess stress = served.start(stress(gated, 1), "--pool queue")) {
      until("the only thread is busy", () -> Files.exists(temp.resolve("begun")));
      try (CliProcess waiting =
          served.forNewUser().start("run --pool queue --problem aunt-zhang", threeCases())) {
        waiting.awaitSaying("is queued in pool queue behind run " + lastRun(served) + " (stress)");
        Files.createFile(temp.resolve("gate"));
        waiting.end().succeeds();
      }
      assertThat(stress.end().succeeds().err()).doesNotContain("queued");
      assertThat(worker.isAlive()).isTrue();
    }
  }

  @Test
  void aRunOfFilesThatIsStoppedOnAPoolIsStillStoredWhole() throws Exception {
    for (int n = 0; n < 40; n++) {
      write(temp.resolve("in/" + n + ".in"), n + "\n");
    }
    Path out = temp.resolve("out");
    try (CliProcess run =
        served.start("run --pool empty --program cat", temp.resolve("in"), "--out", out)) {
      run.awaitSaying("no worker is running");
      run.signal("TERM").end().exits(130).says("to continue: casestream resume");
    }

    served.run("resume last --out", out).succeeds();

    assertThat(out.resolve("39.out")).hasContent("39\n");
  }

  @Test
  void resumeLeavesTheCasesToAPublisherThatIsAlive() throws Exception {
    Path echo = script(temp.resolve("echo"), "cat");
    try (CliProcess stress = served.start(stress(echo, 60), "--pool absent")) {
      stress.awaitSaying("no worker is running");
      // The first command keeps its pool, and the worker of resume takes its batches all the same.
      served.run("resume last --json --out", temp).succeeds().prints("{\"AC\":60}");
      stress.end().succeeds().prints("{\"AC\":60}");
    }
  }

  /** A worker whose C compiler is this script, and whose builds are its own. */
  private CliProcess workerWithCompiler(String name, String compiler) throws IOException {
    Path home = Files.createDirectories(temp.resolve(name));
    Path bin = Files.createDirectory(home.resolve("bin"));
    script(
        bin.resolve("gcc"),
        "case $* in *main.c*) %s;; esac; PATH=${PATH#*:} exec gcc \"$@\"".formatted(compiler));
    return new CliProcess(
        home,
        builder ->
            builder.environment().merge("PATH", bin.toString(), (old, own) -> own + ":" + old),
        "worker --threads 1 --pool mixed --accept-programs",
        served.options().subList(0, 4));
  }

  @Test
  void aBatchGoesFromWorkerToWorkerAndFailsOnlyIfNoneCanSolveIt() throws Exception {
    Path program = write(temp.resolve("main.c"), ECHO_IN_C);
    try (CliProcess wary = served.worker("mixed");
        CliProcess killed = workerWithCompiler("killed", "kill -9 $$");
        CliProcess full = workerWithCompiler("full", "echo No space left on device >&2; exit 1")) {
      served.awaitWorkers("mixed", 3);
      var start = served.ends(List.of(Topics.CASES));

      served
          .run(stress(program, 1), "--pool mixed")
          .exits(3)
          .says("no worker could solve", "resume");

      String run = lastRun(served);
      assertThat(served.records(start))
          .filteredOn(record -> new String(record.key(), UTF_8).startsWith(run))
          .as("one attempt on each worker")
          .hasSize(3);
      served.run("resume --json", run, "--out", temp).succeeds().prints("{\"AC\":1}");
      assertThat(served.run("status --json", run).json().get("solved").asInt()).isOne();

      try (CliProcess able = workerWithCompiler("able", "true")) {
        served.awaitWorkers("mixed", 4);
        served.run(stress(program, 40), "--pool mixed").succeeds().prints("{\"AC\":40}");

        JsonNode shares = served.run("status last --json").json().get("shares");
        assertThat(shares.toString()).matches("\\{\"[^\"]*-" + able.pid() + "\":40}");
        served.run("status last").prints("-" + able.pid() + ": 40 cases, 100%");
      }
      assertThat(wary.err())
          .contains("WARN", "hands batches to other workers", "--accept-programs");
      assertThat(killed.err()).contains("hands batches to other workers", "SIGKILL");
      assertThat(full.err()).contains("hands batches to other workers", "No space left");
    }
  }

  @Test
  void aWorkerSaysWhenItHasMoreThreadsThanPartitions() throws Exception {
    int partitions = served.connection.cluster().partitions(List.of(Topics.CASES)).size();
    try (CliProcess worker = served.start("worker --pool roomy --threads", partitions + 2)) {
      worker.awaitSaying("2 of this worker's");
      assertThat(worker.err()).contains("--partitions N");
    }
  }
}
