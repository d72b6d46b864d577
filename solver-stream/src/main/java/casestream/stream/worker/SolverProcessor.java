package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/**
 * Gives every batch of a lane one outcome that fits a record, whatever its solver does, unless the
 * policy has the batch tried elsewhere.
 */
final class SolverProcessor extends ContextualProcessor<byte[], CasesRecord, byte[], byte[]> {
  static final String TOO_LARGE =
      "its answers do not fit in a record of 1 MiB; put fewer cases in a batch";

  private final String topic;
  private final Solver solver;
  private final TopicCodecs codecs;
  private final WorkerState state;
  private final ResultPolicy policy;

  SolverProcessor(
      String topic, Solver solver, TopicCodecs codecs, WorkerState state, ResultPolicy policy) {
    this.policy = policy;
    this.topic = topic;
    this.solver = solver;
    this.codecs = codecs;
    this.state = state;
  }

  @Override
  public void process(Record<byte[], CasesRecord> record) {
    Attempt attempt = new Attempt((CasesRecord.Decoded) record.value());
    ResultBatch result;
    try {
      result = attempt.solve();
      if (!policy.keeps(attempt.decoded, record.headers(), result)) {
        return;
      }
    } catch (AbandonedBatchException e) {
      if (state.isOver(attempt.decoded.key().run())) {
        return;
      }
      // Leaving by an exception keeps the offset uncommitted, so another worker takes the batch.
      throw e;
    }
    byte[] value = codecs.results().encode(topic, result);
    if (value.length > Topics.MAX_VALUE_BYTES) {
      result = attempt.result(Outcome.TOO_LARGE, TOO_LARGE, null, result.getFiles());
      value = codecs.results().encode(topic, result);
    }
    if (value.length > Topics.MAX_VALUE_BYTES) {
      result = attempt.result(Outcome.TOO_LARGE, TOO_LARGE, null, List.of());
      value = codecs.results().encode(topic, result);
    }
    Headers headers =
        new RecordHeaders()
            .add(Topics.CASES_HEADER, Long.toString(settledCases(result)).getBytes(UTF_8))
            .add(Topics.WORKER_HEADER, state.worker().getBytes(UTF_8));
    context().forward(record.withValue(value).withHeaders(headers));
  }

  private static long settledCases(ResultBatch result) {
    if (result.getAnswers() instanceof Verdicts verdicts) {
      return verdicts.getVerdicts().size();
    }
    return result.getOutcome() == Outcome.SOLVED
        ? result.getFiles().stream().mapToLong(FileSlice::getCases).sum()
        : 0;
  }

  private final class Attempt {
    private final CasesRecord.Decoded decoded;
    private final long start = System.nanoTime();

    Attempt(CasesRecord.Decoded decoded) {
      this.decoded = decoded;
    }

    ResultBatch solve() {
      CaseBatch batch = decoded.batch();
      Cancellation cancellation = state.cancellationFor(decoded.key().run());
      try {
        cancellation.check();
        return result(Outcome.SOLVED, "", solver.solve(batch, cancellation), batch.getFiles());
      } catch (AbandonedBatchException | ClusterException | CancellationException e) {
        // These say nothing about the batch, so they must not become its outcome.
        throw e;
      } catch (UnsolvedBatchException e) {
        return unsolved(e.outcome(), String.valueOf(e.getMessage()));
      } catch (IllegalBatchException e) {
        return unsolved(Outcome.INVALID, String.valueOf(e.getMessage()));
      } catch (IOException | RuntimeException | StackOverflowError | AssertionError e) {
        if (state.isStopping()) {
          throw new AbandonedBatchException("the worker stopped: " + e);
        }
        return unsolved(Outcome.FAILED, e.toString());
      }
    }

    private ResultBatch unsolved(Outcome outcome, String reason) {
      return result(
          outcome, UnsolvedBatchException.shorten(reason), null, decoded.batch().getFiles());
    }

    ResultBatch result(
        Outcome outcome, String reason, @Nullable Object answers, List<FileSlice> files) {
      return new ResultBatch(
          decoded.key().run(),
          decoded.key().lane(),
          (long) decoded.key().sequence(),
          decoded.batch().getLanes(),
          files,
          outcome,
          reason,
          state.worker(),
          (System.nanoTime() - start) / 1_000,
          answers);
    }
  }
}
