package casestream.stream.worker;

import casestream.problems.api.Problem;
import casestream.stream.payloads.Payloads;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.Topics;
import java.util.List;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Branched;
import org.apache.kafka.streams.kstream.BranchedKStream;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;

/**
 * Routes each batch to the solver of its problem. It is the same on every worker, and stateless.
 */
record SolverTopology(TopicCodecs codecs, WorkerState state, ResultPolicy policy) {
  private static final Serde<byte[]> BYTES = Serdes.ByteArray();

  Topology build(BatchFilter filter, List<Problem<?, ?>> problems, Solver programs) {
    StreamsBuilder builder = new StreamsBuilder();
    BranchedKStream<byte[], CasesRecord> routes =
        builder
            // The default extractor stops the thread at a record without a timestamp.
            .stream(
                Topics.CASES,
                Consumed.with(BYTES, BYTES)
                    .withTimestampExtractor(new WallclockTimestampExtractor()))
            .process(() -> new DecodeProcessor(codecs, filter), Named.as("decode"))
            .split(Named.as("route-"));
    routes.branch(
        (key, d) -> d instanceof CasesRecord.Undecodable, Branched.withConsumer(this::deadLetter));
    for (Problem<?, ?> problem : problems) {
      routes.branch(
          (key, d) ->
              d instanceof CasesRecord.Decoded batch && batch.key().lane().equals(problem.id()),
          solveWith(new ProblemSolver<>(Payloads.of(problem)), problem.id()));
    }
    routes.defaultBranch(solveWith(programs, Topics.PROGRAMS_LANE));
    return builder.build();
  }

  private Branched<byte[], CasesRecord> solveWith(Solver solver, String lane) {
    String topic = Topics.results(lane);
    return Branched.withConsumer(
        batches ->
            batches
                .process(
                    () -> new SolverProcessor(topic, solver, codecs, state, policy), Named.as(lane))
                .to(topic, Produced.with(BYTES, BYTES)));
  }

  private void deadLetter(KStream<byte[], CasesRecord> records) {
    records
        .mapValues(decoded -> ((CasesRecord.Undecodable) decoded).value())
        .to(Topics.DEAD_LETTERS, Produced.with(BYTES, BYTES));
  }
}
