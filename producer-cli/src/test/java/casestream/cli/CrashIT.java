package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.InProcess.write;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.ResultBatch;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Each part of the pipeline is killed in turn, and the files come out the same. */
@Order(2)
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class CrashIT {
  @TempDir Path temp;

  private static void awaitResults(ServeProcess served, StagedRun run, int parts) {
    until(
        parts + " parts are solved",
        () ->
            served.results(run.id()).stream().map(ResultBatch::getSequence).distinct().count()
                == run.batchesIn(parts));
  }

  @Test
  void aPoolOutlivesAPausedWorkerAndAKilledOne() throws Exception {
    ServeProcess served = ServeProcess.shared().forNewUser();
    try (CliProcess steady = served.worker("crash");
        CliProcess unlucky = served.worker("crash")) {
      served.awaitWorkers("crash", 2);
      StagedRun run = new StagedRun(served, "crash", 4);
      awaitResults(served, run, 1);
      assertThat(served.results(run.id()).stream().map(result -> result.getWorker().toString()))
          .anyMatch(worker -> worker.endsWith("-" + steady.pid()))
          .anyMatch(worker -> worker.endsWith("-" + unlucky.pid()));
      assertThat(served.run("status --json", run.id()).json().get("workers")).hasSize(2);

      unlucky.signal("STOP");
      run.publishNextPart();
      awaitResults(served, run, 2);
      served.awaitWorkers("crash", 1);
      unlucky.signal("CONT");
      served.awaitWorkers("crash", 2);

      run.publishNextPart();
      unlucky.kill();
      run.publishNextPart();
      served.run("collect", run.id(), "--out", temp).succeeds();

      assertThat(temp.resolve("mazes.out")).hasContent(run.answers());
      steady.signal("TERM").end().succeeds();
    }
  }

  @Test
  void aRunOutlivesAKilledBrokerAndAKilledCollector() throws Exception {
    Path out = temp.resolve("out");
    try (ServeProcess served = new ServeProcess(temp);
        CliProcess worker = served.worker("default")) {
      StagedRun run = new StagedRun(served, "default", 3);
      try (CliProcess first = served.start("collect", run.id(), "--out", out)) {
        until("the output is begun", () -> parts(out).size() == 1);
        awaitResults(served, run, 1);
        assertThat(first.isAlive()).isTrue();
      }
      assertThat(out.resolve("mazes.out")).doesNotExist();
      List<String> leftover = parts(out);

      try (CliProcess second = served.start("collect", run.id(), "--out", out)) {
        until(
            "the output is begun again",
            () -> parts(out).size() == 1 && !parts(out).equals(leftover));
        served.kill();
        run.publishNextPart();
        second.awaitSaying("waiting for the broker");
        served.restart();
        run.publishNextPart();
        second.end().succeeds();
      }

      assertThat(names(out)).containsExactly("mazes.out");
      assertThat(out.resolve("mazes.out")).hasContent(run.answers());
      assertThat(worker.isAlive()).isTrue();
    }
  }

  @Test
  void aRunWhosePublisherWasKilledNeverPassesForWhole() throws Exception {
    ServeProcess served = ServeProcess.shared().forNewUser();
    write(temp.resolve("in/a.in"), "400000\n" + "5\n".repeat(400_000));
    // Nothing writes to this pipe, so the publisher stays halfway until it is killed.
    assertThat(new ProcessBuilder("mkfifo", temp.resolve("in/b.in").toString()).start().waitFor())
        .isZero();
    var start = served.ends(List.of(Topics.CASES));
    try (CliProcess publisher =
        served.start("produce --pool half --problem aunt-zhang", temp.resolve("in"))) {
      until("a batch is published", () -> served.hasRecordOfLastRun(start));
      served.run("status last").succeeds().prints("publishing");
      served.run("prune --all --yes").exits(3).says("is live");
      assertThat(publisher.isAlive()).isTrue();
    }

    served.run("collect last --out", temp.resolve("out")).exits(3).says("is incomplete");

    assertThat(served.run("status last --json").json().get("state").asText())
        .isEqualTo("incomplete");
    served.run("resume last --out", temp.resolve("out")).exits(3).says("is incomplete");
    served.run("replay last --out", temp.resolve("out")).exits(3).says("is incomplete");
    assertThat(temp.resolve("out")).isEmptyDirectory();
  }

  @Test
  void anInterruptedRunResumesWithoutSolvingAnyBatchTwice() throws Exception {
    ServeProcess served = ServeProcess.shared().forNewUser();
    String cases = "--problem maze-runner --seed 5";
    var start = served.ends(Topics.results());
    try (CliProcess run = served.start("run --threads 1 --generate 400000", cases, "--out", temp)) {
      until("a batch is solved", () -> served.hasRecordOfLastRun(start));
      run.signal("TERM").end().exits(130).says("to continue: casestream resume", "--out " + temp);
    }
    assertThat(temp).isEmptyDirectory();

    String run = served.run("resume last --json --out", temp).succeeds().run();

    assertThat(served.results(run).stream().map(ResultBatch::getSequence)).doesNotHaveDuplicates();
    assertThat(served.results(run).stream().map(result -> result.getWorker().toString()).distinct())
        .hasSize(2);
    String input = InProcess.run("generate --count 400000", cases).out();
    assertThat(
            Files.readString(temp.resolve("generated.out"))
                .equals(InProcess.withInput(input, "solve").out()))
        .as("the answers are those of an uninterrupted solve")
        .isTrue();
  }

  private static List<String> parts(Path folder) throws IOException {
    return names(folder).stream().filter(name -> name.endsWith(".part")).toList();
  }

  private static List<String> names(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
