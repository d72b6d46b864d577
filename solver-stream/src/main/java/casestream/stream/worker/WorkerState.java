package casestream.stream.worker;

import casestream.avro.Outcome;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.UnsolvedBatchException;
import java.time.Duration;
import java.util.function.Predicate;

/** What the processors of one worker share: its name, and the reasons to leave a batch. */
final class WorkerState {
  private final String worker;
  private final Predicate<String> runIsOver;
  private final Duration batchDeadline;
  private volatile boolean stopping;

  WorkerState(String worker, Predicate<String> runIsOver, Duration batchDeadline) {
    this.worker = worker;
    this.runIsOver = runIsOver;
    this.batchDeadline = batchDeadline;
  }

  String worker() {
    return worker;
  }

  void stop() {
    stopping = true;
  }

  boolean isStopping() {
    return stopping;
  }

  boolean isOver(String run) {
    return runIsOver.test(run);
  }

  /** A check for a batch that starts now. It throws once the batch should not go on. */
  Cancellation cancellationFor(String run) {
    long start = System.nanoTime();
    return () -> {
      if (stopping || isOver(run)) {
        throw new AbandonedBatchException("the batch was left unfinished");
      }
      if (System.nanoTime() - start > batchDeadline.toNanos()) {
        throw new UnsolvedBatchException(
            Outcome.TIMED_OUT, "the batch took more than " + batchDeadline.toSeconds() + " s");
      }
    };
  }
}
