package casestream.pipeline.publish;

import casestream.avro.CaseBatch;
import casestream.avro.Task;
import casestream.sandbox.Cancellation;
import java.util.function.IntUnaryOperator;

/** Takes the batches of one run. As a cancellation, it tells their source when to stop. */
public interface BatchSink extends Cancellation {
  /** The run's id, which each batch carries. */
  String run();

  /** Takes one batch. Batches of a lane are given in order. */
  void send(CaseBatch batch);

  /** How many cases of a task a batch should hold, by its sequence number, asked in turn. */
  default IntUnaryOperator sizes(Task task, BatchSizes bounds) {
    return bounds.most();
  }
}
