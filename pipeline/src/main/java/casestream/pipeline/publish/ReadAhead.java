package casestream.pipeline.publish;

import casestream.avro.CaseBatch;
import casestream.pipeline.messages.Futures;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;

/** Reads and cuts a feed in a thread of its own, so that batches are ready when the broker is. */
public final class ReadAhead implements Feed, AutoCloseable {
  /** A batch takes up to about 3 MB of the heap. */
  static final int MOST_BATCHES = 24;

  private static final long WAIT_MILLIS = 20;

  private final BlockingQueue<CaseBatch> ready = new ArrayBlockingQueue<>(MOST_BATCHES);
  private final FutureTask<Boolean> reading;
  private volatile boolean isClosed;

  /** Begins at once, with batches of the run that has this id. Closing it stops the thread. */
  public ReadAhead(CaseFeed feed, String run) {
    reading = new FutureTask<>(() -> feed.cut(new Queueing(run)), true);
    Thread thread = new Thread(reading, "reader");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void publish(Publication run) throws IOException {
    sendTo(run);
  }

  /** Passes every batch on in order, and then throws what the feed threw, if it failed. */
  void sendTo(BatchSink run) throws IOException {
    while (!reading.isDone() || !ready.isEmpty()) {
      CaseBatch batch = ready.poll();
      if (batch == null) {
        run.check();
        Cancellation.NEVER.pause(1);
      } else {
        run.send(batch);
      }
    }
    Futures.await(reading);
  }

  @Override
  public void close() {
    isClosed = true;
  }

  private final class Queueing implements BatchSink {
    private final String run;

    Queueing(String run) {
      this.run = run;
    }

    @Override
    public String run() {
      return run;
    }

    @Override
    public void send(CaseBatch batch) {
      check();
      while (!ready.offer(batch)) {
        pause(WAIT_MILLIS);
      }
    }

    @Override
    public void check() {
      if (isClosed) {
        throw new CancellationException("the run has ended");
      }
    }
  }
}
