package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Outcome;
import casestream.avro.ResultBatch;
import casestream.avro.Verdicts;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.Topics;
import casestream.stream.topics.Wire;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Gives every batch of a lane exactly one outcome that fits a record, whatever its solver does. */
final class SolverProcessor extends ContextualProcessor<byte[], Delivery, byte[], byte[]> {
  static final String TOO_LARGE =
      "its answers do not fit in a record of 1 MiB; put fewer cases in a batch";

  private final String topic;
  private final Solver solver;
  private final Wire wire;
  private final Shift shift;

  SolverProcessor(String topic, Solver solver, Wire wire, Shift shift) {
    this.topic = topic;
    this.solver = solver;
    this.wire = wire;
    this.shift = shift;
  }

  @Override
  public void process(Record<byte[], Delivery> record) {
    Attempt attempt = new Attempt((Delivery.Decoded) record.value());
    ResultBatch result;
    try {
      result = attempt.solve();
    } catch (Abandoned e) {
      if (shift.isOver(attempt.delivery.key().run())) {
        return;
      }
      // Leaving by an exception keeps the offset uncommitted, so another worker takes the batch.
      throw e;
    }
    byte[] value = wire.results().encode(topic, result);
    if (value.length > Topics.MAX_VALUE_BYTES) {
      result = attempt.result(Outcome.TOO_LARGE, TOO_LARGE, null, result.getFiles());
      value = wire.results().encode(topic, result);
    }
    if (value.length > Topics.MAX_VALUE_BYTES) {
      result = attempt.result(Outcome.TOO_LARGE, TOO_LARGE, null, List.of());
      value = wire.results().encode(topic, result);
    }
    byte[] cases = Long.toString(settledCases(result)).getBytes(UTF_8);
    context()
        .forward(
            record
                .withValue(value)
                .withHeaders(new RecordHeaders().add(Topics.CASES_HEADER, cases)));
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
    private final Delivery.Decoded delivery;
    private final long start = System.nanoTime();

    Attempt(Delivery.Decoded delivery) {
      this.delivery = delivery;
    }

    ResultBatch solve() {
      CaseBatch batch = delivery.batch();
      Runnable checkpoint = shift.checkpointFor(delivery.key().run());
      try {
        checkpoint.run();
        return result(Outcome.SOLVED, "", solver.solve(batch, checkpoint), batch.getFiles());
      } catch (Abandoned | ClusterException | CancellationException e) {
        // These say nothing about the batch, so they must not become its outcome.
        throw e;
      } catch (Unsolved e) {
        return unsolved(e.outcome(), String.valueOf(e.getMessage()));
      } catch (IllegalBatchException e) {
        return unsolved(Outcome.INVALID, String.valueOf(e.getMessage()));
      } catch (IOException | RuntimeException | StackOverflowError | AssertionError e) {
        if (shift.isEnding()) {
          throw new Abandoned("the worker stopped: " + e);
        }
        return unsolved(Outcome.FAILED, e.toString());
      }
    }

    private ResultBatch unsolved(Outcome outcome, String reason) {
      return result(outcome, Unsolved.shorten(reason), null, delivery.batch().getFiles());
    }

    ResultBatch result(
        Outcome outcome, String reason, @Nullable Object answers, List<FileSlice> files) {
      return new ResultBatch(
          delivery.key().run(),
          delivery.key().lane(),
          (long) delivery.key().sequence(),
          delivery.batch().getLanes(),
          files,
          outcome,
          reason,
          shift.worker(),
          (System.nanoTime() - start) / 1_000,
          answers);
    }
  }
}
