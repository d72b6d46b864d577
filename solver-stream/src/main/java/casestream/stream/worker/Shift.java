package casestream.stream.worker;

import casestream.avro.Outcome;
import java.time.Duration;
import java.util.function.Predicate;

/** What the processors of one worker share: its name, and the reasons to leave a batch. */
final class Shift {
  private final String worker;
  private final Predicate<String> runIsOver;
  private final Duration batchDeadline;
  private volatile boolean ending;

  Shift(String worker, Predicate<String> runIsOver, Duration batchDeadline) {
    this.worker = worker;
    this.runIsOver = runIsOver;
    this.batchDeadline = batchDeadline;
  }

  String worker() {
    return worker;
  }

  void end() {
    ending = true;
  }

  boolean isEnding() {
    return ending;
  }

  boolean isOver(String run) {
    return runIsOver.test(run);
  }

  /** A check for a batch that starts now. It throws once the batch should not go on. */
  Runnable checkpointFor(String run) {
    long start = System.nanoTime();
    return () -> {
      if (ending || isOver(run)) {
        throw new Abandoned("the batch was left unfinished");
      }
      if (System.nanoTime() - start > batchDeadline.toNanos()) {
        throw new Unsolved(
            Outcome.TIMED_OUT, "the batch took more than " + batchDeadline.toSeconds() + " s");
      }
    };
  }
}
