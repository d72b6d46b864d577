package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.ZhangAnswers;
import casestream.avro.ZhangCases;
import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Problems;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.Payloads;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.ClusterListener;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.Topics;
import casestream.wire.CannedRegistry;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SolverTopologyTest {
  private final CannedRegistry registry = new CannedRegistry();
  private final TopicCodecs codecs =
      new TopicCodecs(
          registry.serdes(),
          new ClusterListener() {
            @Override
            public void waiting(String message) {
              throw new AssertionError(message);
            }

            @Override
            public void warning(String message) {
              throw new AssertionError(message);
            }
          },
          Cancellation.NEVER);
  private WorkerState state;
  private TopologyTestDriver driver = driver(Duration.ofHours(1));

  private TopologyTestDriver driver(Duration deadline) {
    state = new WorkerState("w", run -> run.equals("cancelled"), deadline);
    Solver others =
        (batch, cancellation) -> {
          throw new UnsolvedBatchException(Outcome.UNSUPPORTED, "no");
        };
    return new TopologyTestDriver(
        new SolverTopology(codecs, state, ResultPolicy.KEEP_ALL)
            .build(BatchFilter.pool("default"), Problems.all(), others));
  }

  @AfterEach
  void close() {
    driver.close();
    registry.close();
  }

  private static CaseBatch batch(String run, String problem, int cases, Object payload) {
    List<FileSlice> files = List.of(new FileSlice("f.in", 0L, cases, null));
    return new CaseBatch(run, problem, 4L, null, false, files, payload, null);
  }

  private static CaseBatch zhang(String run) {
    return batch(run, "aunt-zhang", 2, new ZhangCases(List.of(2L, 3L)));
  }

  private TestRecord<byte[], byte[]> record(CaseBatch batch) {
    return new TestRecord<>(
        BatchKey.of(batch).orElseThrow().bytes(), codecs.cases().encode(Topics.CASES, batch));
  }

  private void send(TestRecord<byte[], byte[]> record) {
    driver
        .createInputTopic(Topics.CASES, new ByteArraySerializer(), new ByteArraySerializer())
        .pipeInput(record);
  }

  private TestRecord<byte[], byte[]> only(String topic) {
    var records =
        driver
            .createOutputTopic(topic, new ByteArrayDeserializer(), new ByteArrayDeserializer())
            .readRecordsToList();
    assertThat(records).hasSize(1);
    return records.get(0);
  }

  private ResultBatch result(String lane) {
    return codecs.results().decode(Topics.results(lane), only(Topics.results(lane)).value());
  }

  private static <C> Object oneCase(Payloads<C, ?> payloads) {
    return payloads.encodeCases(
        List.of(payloads.problem().profiles().get(0).generate(1, 0, InputLimits.STATEMENT)));
  }

  @Test
  void routesEachProblemToItsOwnResultsTopic() {
    for (Problem<?, ?> problem : Problems.all()) {
      send(record(batch("r", problem.id(), 1, oneCase(Payloads.of(problem)))));

      ResultBatch result = result(problem.id());
      assertThat(result.getOutcome()).isEqualTo(Outcome.SOLVED);
      assertThat(Payloads.of(problem).decodeAnswers(result.getAnswers()).size()).isOne();
    }
    assertThat(driver.producedTopicNames()).hasSameSizeAs(Problems.all());
  }

  @Test
  void aResultHasItsBatchsKeyItsAnswersAndTheirCount() {
    send(record(zhang("r")));

    TestRecord<byte[], byte[]> record = only(Topics.results("aunt-zhang"));
    assertThat(record.key()).asString().isEqualTo("r/aunt-zhang/4");
    assertThat(record.headers().lastHeader("cases").value()).asString().isEqualTo("2");
    assertThat(codecs.results().decode("t", record.value()).getAnswers())
        .isEqualTo(new ZhangAnswers(List.of(1330, 9505)));
  }

  @Test
  void skipsOtherPoolsWithoutDecodingAndRunsThatAreOver() {
    TestRecord<byte[], byte[]> theirs = new TestRecord<>(null, "not avro".getBytes(UTF_8));
    theirs.headers().add("pool", "theirs".getBytes(UTF_8));
    send(theirs);
    send(record(zhang("cancelled")));

    assertThat(driver.producedTopicNames()).isEmpty();
  }

  @Test
  void anUnknownProblemGetsItsOutcomeAmongThePrograms() {
    send(record(batch("r", "from-the-future", 0, new ZhangCases(List.of()))));
    assertThat(result("programs").getOutcome()).isEqualTo(Outcome.UNSUPPORTED);
  }

  @Test
  void aPayloadThatContradictsItsBatchIsInvalid() {
    send(record(batch("r", "maze-runner", 1, new ZhangCases(List.of(1L)))));
    send(record(batch("r", "aunt-zhang", 3, new ZhangCases(List.of(1L)))));

    assertThat(result("maze-runner").getReason())
        .hasToString("expected MazeCases, found ZhangCases");
    assertThat(result("aunt-zhang").getReason())
        .hasToString("its files list 3 cases, but it holds 1");
  }

  @Test
  void aKeyThatNamesAnotherBatchMakesADeadLetter() {
    send(new TestRecord<>("other/aunt-zhang/0".getBytes(UTF_8), record(zhang("r")).value()));
    assertThat(only(Topics.DEAD_LETTERS).headers().lastHeader("reason").value())
        .asString()
        .contains("r/aunt-zhang/4");
  }

  @Test
  void aDeadLetterStillFitsInARecord() {
    send(new TestRecord<>(new byte[40_000], new byte[2_000_000]));

    TestRecord<byte[], byte[]> letter = only(Topics.DEAD_LETTERS);
    assertThat(letter.key().length + letter.value().length).isLessThan(1_010_000);
  }

  @Test
  void aBatchPastItsDeadlineTimesOut() {
    driver.close();
    driver = driver(Duration.ofNanos(-1));
    send(record(zhang("r")));
    assertThat(result("aunt-zhang").getOutcome()).isEqualTo(Outcome.TIMED_OUT);
  }

  @Test
  void aStoppingWorkerLeavesItsBatchWithoutAnOutcome() {
    state.stop();
    assertThatThrownBy(() -> send(record(zhang("r"))))
        .hasRootCauseInstanceOf(AbandonedBatchException.class);
    assertThat(driver.producedTopicNames()).isEmpty();
  }
}
