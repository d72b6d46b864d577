package casestream.cli;

import static casestream.cli.CliProcess.until;
import static casestream.cli.ForeignProducer.batch;
import static casestream.cli.ForeignProducer.zhang;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.avro.CaseBatch;
import casestream.avro.CubeCell;
import casestream.avro.FileEnd;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.SpiderCase;
import casestream.avro.SpiderCases;
import casestream.avro.ZhangAnswers;
import casestream.avro.ZhangCases;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other people's clients may put on the cases topic, met by a real worker. */
class ForeignRecordsIT {
  private static ServeProcess served;
  private static RegistryFront registry;
  private static CliProcess worker;
  private static ForeignProducer producer;
  @TempDir Path out;

  @BeforeAll
  static void startAWorker() throws IOException {
    served = ServeProcess.shared();
    registry = new RegistryFront(served.registry, HttpServer.create(), null);
    worker =
        CliProcess.start(
                served.folder,
                "worker --threads 1 --pool foreign --bootstrap-server",
                served.broker,
                "--schema-registry http://127.0.0.1:" + registry.port())
            .awaitSaying("joined");
    producer = new ForeignProducer(served, "foreign");
  }

  @AfterAll
  static void stopIt() {
    worker.close();
    registry.close();
  }

  private void assertTheNextBatchIsSolved(String run) {
    producer.send(zhang(run, "next.in", 2L));
    served.run("collect", run, "--out", out).succeeds();
    assertThat(out.resolve("next.out")).hasContent("Case 1: 1330\n");
  }

  @Test
  void aRunOfBatchesAloneIsListedCollectedAndReplayed() throws Exception {
    FileSlice head = new FileSlice("f.in", 0L, 1, null);
    FileSlice tail = new FileSlice("f.in", 1L, 1, new FileEnd(2L, null));
    var first =
        new CaseBatch(
            "bare",
            "aunt-zhang",
            0L,
            null,
            false,
            List.of(head),
            new ZhangCases(List.of(2L)),
            null);
    var last =
        new CaseBatch(
            "bare", "aunt-zhang", 1L, 1, false, List.of(tail), new ZhangCases(List.of(3L)), null);
    producer.send(5, last);
    producer.send(2, last);
    producer.send(5, null, producer.encode(first));

    served.run("runs").succeeds().prints("bare", "foreign");
    served.run("collect bare --out", out.resolve("a")).succeeds();
    served.run("replay bare --out", out.resolve("b")).succeeds().prints("0 answers changed");

    assertThat(out.resolve("a/f.out")).hasContent("Case 1: 1330\nCase 2: 9505\n");
    assertThat(out.resolve("b/f.out")).hasSameBinaryContentAs(out.resolve("a/f.out"));
  }

  @Test
  void undecodableRecordsBecomeDeadLettersAndFailTheirRun() throws Exception {
    var start = served.ends(List.of(Topics.DEAD_LETTERS));
    producer.send(0, "garbled/aunt-zhang/0", "not avro".getBytes(UTF_8));
    producer.send(0, null, null);
    producer.send(0, "x", ByteBuffer.allocate(6).put((byte) 0).putInt(987_654).array());
    assertTheNextBatchIsSolved("after-letters");

    until("three dead letters", () -> served.records(start).size() == 3);
    assertThat(served.records(start))
        .map(letter -> new String(letter.headers().lastHeader("reason").value(), UTF_8))
        .containsExactly(
            "not Avro in Confluent's wire format",
            "the value is null",
            "the registry has no schema with id 987654");
    served.run("collect garbled --out", out).exits(3).says("could not be decoded: not Avro");
  }

  @Test
  void anIllegalCaseAndAnOversizedResultEachGetAnOutcome() {
    producer.send(zhang("illegal", "k.in", 5L, 101L));
    SpiderCase largest = new SpiderCase(50, new CubeCell(1, 1, 0), new CubeCell(3, 1, 0));
    producer.send(
        batch(
            "huge",
            "traveling-spiders",
            "s.in",
            300,
            new SpiderCases(Collections.nCopies(300, largest))));
    assertTheNextBatchIsSolved("after-outcomes");

    served.run("collect illegal --out", out).exits(2).says("invalid: case 2 of k.in", "101");
    served.run("collect huge --out", out).exits(3).says("too large");
    assertThat(out.toFile().list()).containsOnly("next.out");
  }

  @Test
  void aNameFromARecordWritesNothingOutsideTheFolder() throws Exception {
    Path inner = Files.createDirectories(out.resolve("a/b"));
    Files.createSymbolicLink(inner.resolve("link"), out);
    List<String> names = List.of("../../x", out + "/y.in", "link/z.in", "", "nul\0.in");
    for (int i = 0; i < names.size(); i++) {
      producer.send(zhang("escape" + i, names.get(i), 1L));
      served.run("collect escape" + i, "--out", inner).exits(2).says("refused");
    }
    assertThat(out.toFile().list()).containsOnly("a");
    assertThat(inner.toFile().list()).containsOnly("link");
  }

  @Test
  void workWaitsWhileTheRegistryIsDownAndNothingIsDeadLettered() throws Exception {
    var letters = served.ends(List.of(Topics.DEAD_LETTERS));
    // Under an id that the worker has not seen, so that it has to ask.
    byte[] value = producer.encode(zhang("patient", "p.in", 3L));
    ByteBuffer.wrap(value)
        .putInt(
            1,
            register(CaseBatch.getClassSchema().toString().replace("Cases of one", "Some of one")));

    registry.down = true;
    producer.send(0, "patient/aunt-zhang/0", value);
    worker.awaitSaying("waiting for the registry");
    assertThat(served.results("patient")).isEmpty();
    registry.down = false;

    served.run("collect patient --out", out).succeeds();
    assertThat(out.resolve("p.out")).hasContent("Case 1: 9505\n");
    assertThat(served.records(letters)).isEmpty();
  }

  private static int register(String schema) throws Exception {
    ObjectMapper json = new ObjectMapper();
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(served.registry + "/subjects/other-value/versions"))
            .POST(
                HttpRequest.BodyPublishers.ofString(
                    json.writeValueAsString(Map.of("schema", schema))))
            .build();
    String reply =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body();
    return json.readTree(reply).get("id").asInt();
  }

  @Test
  void aReplayNamesTheStoredAnswerThatWasWrong() throws Exception {
    CaseBatch batch = zhang("mistaken", "m.in", 1L, 2L);
    new ForeignProducer(served, "elsewhere").send(batch);
    ResultBatch wrong =
        new ResultBatch(
            "mistaken",
            "aunt-zhang",
            0L,
            1,
            batch.getFiles(),
            Outcome.SOLVED,
            "",
            "old",
            0L,
            new ZhangAnswers(List.of(1, 1331)));
    var cluster = served.connection.cluster();
    String topic = Topics.results("aunt-zhang");
    byte[] key = BatchKey.of(wrong).orElseThrow().bytes();
    cluster
        .send(new ProducerRecord<>(topic, key, cluster.codecs().results().encode(topic, wrong)))
        .get();

    served
        .run("replay mistaken --out", out)
        .exits(1)
        .prints("m.in, case 2: the stored answer was wrong", "1331", "1 answer changed");
  }
}
