package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.Examples.script;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.BlobRef;
import casestream.avro.CaseBatch;
import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.ResultBatch;
import casestream.avro.TaskKind;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.programs.LimitOverrides;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.Tasks;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Programs and other processes: who may run them, and what happens when one of those dies. */
@Order(3)
@EnabledIfSystemProperty(named = "casestream.extended", matches = "true")
class StressOnPoolsIT {
  private ServeProcess served;
  @TempDir Path temp;

  @BeforeEach
  void serve() throws IOException {
    served = ServeProcess.shared().forNewUser();
  }

  /** An own problem whose program notes each start, and then waits until the gate exists. */
  private List<String> gatedStress(int count) throws IOException {
    Path program =
        script(
            temp.resolve("gated"),
            "read n; echo $n $$ >> '%s/starts'; while [ $n -gt 4 ] && [ ! -e '%1$s/gate' ]; do sleep 0.1; done; echo $n"
                .formatted(temp));
    return Words.of(
        "stress",
        program,
        "--generator echo --reference cat --time-limit 60 --seed 1 --json --count",
        count,
        "--out",
        temp);
  }

  private List<String> starts() throws IOException {
    return Files.exists(temp.resolve("starts"))
        ? Files.readAllLines(temp.resolve("starts"))
        : List.of();
  }

  private long waitingPrograms() throws IOException {
    return starts().stream().filter(line -> Integer.parseInt(line.split(" ")[0]) > 4).count();
  }

  private boolean anyProgramIsAlive() throws IOException {
    return starts().stream()
        .anyMatch(
            line ->
                ProcessHandle.of(Long.parseLong(line.split(" ")[1]))
                    .flatMap(p -> p.info().command())
                    .isPresent());
  }

  @Test
  void aRunOverTwoWorkersOutlivesTheKillOfOneAndCountsEachCaseOnce() throws Exception {
    // A data directory of their own, so the programs can only have come through the topic.
    List<String> elsewhere =
        Words.of("worker --threads 1 --pool lab --accept-programs", served.options().subList(0, 4));
    try (CliProcess steady = CliProcess.start(temp, elsewhere);
        CliProcess unlucky = CliProcess.start(temp, elsewhere)) {
      served.awaitWorkers("lab", 2);
      List<String> command = gatedStress(200);
      var stress = CompletableFuture.supplyAsync(() -> served.run(command, "--pool lab"));
      until("both workers are in the middle of a batch", () -> waitingPrograms() == 2);

      unlucky.kill();
      Files.createFile(temp.resolve("gate"));

      JsonNode result = stress.join().succeeds().json();
      assertThat(result.get("cases").asLong()).isEqualTo(200);
      assertThat(result.get("verdicts")).hasToString("{\"AC\":200}");
      assertThat(starts().size()).isGreaterThan(200);
      assertThat(steady.isAlive()).isTrue();
    }
  }

  @Test
  void anInterruptedRunLeavesNoChildAndResumes() throws Exception {
    try (CliProcess stress = served.start(gatedStress(30), "--threads 1")) {
      until("a program waits", () -> waitingPrograms() == 1);
      stress.signal("TERM").end().exits(130).says("to continue: casestream resume");
    }
    until("no program is left", () -> !anyProgramIsAlive());
    Files.createFile(temp.resolve("gate"));

    JsonNode result = served.run("resume last --json --out", temp).succeeds().json();

    assertThat(result.get("verdicts")).hasToString("{\"AC\":30}");
    assertThat(starts()).hasSize(31);
  }

  @Test
  void casesThatAllTakeTheWholeTimeLimitAreEachJudgedOnce() throws Exception {
    // One thread, and more time than the group's session timeout. Each case also outlasts the poll
    // interval that is asked for here, which the worker must override.
    Path config = InProcess.write(temp.resolve("client.properties"), "max.poll.interval.ms=1000\n");
    CommandResult ended =
        served
            .run(
                "stress",
                script(temp.resolve("hang"), "exec sleep 100"),
                "--problem maze-runner --count 2 --time-limit 1.1 --keep-going --shrink-seconds 0 --threads 1 --json --out",
                temp,
                "--command-config",
                config)
            .exits(1);

    assertThat(ended.json().get("verdicts")).hasToString("{\"TLE\":2}");
    assertThat(served.results(ended.run()))
        .map(ResultBatch::getSequence)
        .containsExactlyInAnyOrder(0L, 1L);
  }

  @Test
  void aWorkerWithoutTheFlagRunsNothingAndTheUserIsToldWhich() throws Exception {
    try (CliProcess worker = served.worker("wary")) {
      served.run(gatedStress(3), "--pool wary").exits(3).says("unsupported", "--accept-programs");
      assertThat(worker.isAlive()).isTrue();
    }
    assertThat(starts()).isEmpty();
  }

  @Test
  void aProgramThatThisUserNeverSuppliedIsNotRun() throws Exception {
    Program planted =
        Program.load(script(temp.resolve("planted"), "touch '" + temp + "/ran'"), List.of());
    ProgramRef ref =
        new ProgramRef(
            "planted",
            served.texts().putBlob("intruder", new ByteArrayInputStream(planted.bundle())));
    ForeignProducer intruder = new ForeignProducer(served, "nowhere");
    intruder.send(intrusion("intruder", 0, ref));
    served.run("resume intruder --out", temp).exits(2).says("never supplied", "--accept-programs");

    // One thread of a live run waits at the gate, and the other is free to meet the intruder.
    try (CliProcess stress = served.start(gatedStress(5), "--threads 2")) {
      until("a program waits", () -> waitingPrograms() == 1);
      String run = served.run("status last --json").run();
      for (int partition = 0; partition < 8; partition++) {
        intruder.send(partition, intrusion(run, 100 + partition, ref));
      }
      until(
          "it is refused",
          () -> served.results(run).stream().anyMatch(r -> r.getOutcome() == Outcome.UNSUPPORTED));
      Files.createFile(temp.resolve("gate"));
      stress.end().succeeds();
    }
    assertThat(temp.resolve("ran")).doesNotExist();
  }

  @Test
  void aBlobThatClaimsTheHashOfATrustedProgramIsNotRun() throws Exception {
    Path trusted = script(temp.resolve("trusted"), "cat");
    served
        .run("run", InProcess.write(temp.resolve("a.in"), "1"), "--program", trusted, "--out", temp)
        .succeeds();
    Program planted =
        Program.load(script(temp.resolve("planted"), "touch '" + temp + "/ran'"), List.of());
    BlobRef real = served.texts().putBlob("forged", new ByteArrayInputStream(planted.bundle()));
    BlobRef forged =
        BlobRef.newBuilder(real).setSha256(Program.load(trusted, List.of()).hash()).build();
    new ForeignProducer(served, "nowhere")
        .send(intrusion("forged", 0, new ProgramRef("trusted", forged)));

    served.run("resume forged --out", temp).exits(3).says("is missing or damaged");

    assertThat(temp.resolve("ran")).doesNotExist();
  }

  private static CaseBatch intrusion(String run, long sequence, ProgramRef program) {
    CaseBatch plain = ForeignProducer.zhang(run, "x.in", 1L);
    var task =
        Tasks.of(
            TaskKind.JUDGE,
            Map.of(Role.PROGRAM, program),
            OutputComparison.DEFAULT,
            LimitOverrides.DEFAULTS,
            true);
    return new CaseBatch(
        run, "aunt-zhang", sequence, 1, false, plain.getFiles(), plain.getPayload(), task);
  }
}
