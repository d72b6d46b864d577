package casestream.pipeline.publish;

import casestream.avro.Alive;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.RunEventLog;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Shows that a publisher is alive, so that a slow one can be told from one that was killed. */
final class Heartbeat implements AutoCloseable {

  private static final long PERIOD_SECONDS = 1;
  private static final long LAST_BEAT_MILLIS = 1_000;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread;
  private volatile boolean isSilent;

  /** Returns once the first beat is stored. */
  Heartbeat(RunEventLog events, String run, LongSupplier cases) {
    events.announce(run, new Alive(cases.getAsLong(), true));
    thread = new Thread(() -> beat(events, run, cases), "heartbeat");
    thread.setDaemon(true);
    thread.start();
  }

  private void beat(RunEventLog events, String run, LongSupplier cases) {
    try {
      while (!closed.await(PERIOD_SECONDS, TimeUnit.SECONDS)) {
        events.beat(run, new Alive(cases.getAsLong(), true));
      }
      if (!isSilent) {
        events.announce(run, new Alive(cases.getAsLong(), false));
      }
    } catch (InterruptedException | ClusterException | CancellationException e) {
      // The publisher meets the same trouble and reports it. Others notice that the beats have
      // stopped.
    }
  }

  /** Has it end without saying that the run was given up: it is sealed, or has a new publisher. */
  void endSilently() {
    isSilent = true;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      thread.join(LAST_BEAT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
