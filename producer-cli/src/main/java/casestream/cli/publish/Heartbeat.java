package casestream.cli.publish;

import casestream.avro.Alive;
import casestream.cli.local.Connection;
import casestream.stream.topics.ClusterException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Shows that a publisher is alive, so that a slow one can be told from one that was killed. */
public final class Heartbeat implements AutoCloseable {
  /** A publisher that has not been heard for this long is taken for dead. */
  public static final Duration SILENCE = Duration.ofSeconds(10);

  private static final long PERIOD_SECONDS = 1;
  private static final long FAREWELL_MILLIS = 1_000;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread;
  private volatile boolean sealed;

  Heartbeat(Connection connection, String run, LongSupplier cases) {
    thread = new Thread(() -> beat(connection, run, cases), "heartbeat");
    thread.setDaemon(true);
    thread.start();
  }

  private void beat(Connection connection, String run, LongSupplier cases) {
    try {
      while (!closed.await(PERIOD_SECONDS, TimeUnit.SECONDS)) {
        connection.board().announce(run, new Alive(cases.getAsLong(), true));
      }
      if (!sealed) {
        connection.board().announce(run, new Alive(cases.getAsLong(), false));
      }
    } catch (InterruptedException | ClusterException | CancellationException e) {
      // The publisher meets the same trouble and reports it. To others, silence says enough.
    }
  }

  void markSealed() {
    sealed = true;
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      thread.join(FAREWELL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
