package casestream.pipeline.messages;

import casestream.sandbox.Cancellation;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The cancellation of one command. Any thread may raise it, and the first reason given stands. */
public final class StopSignal implements Cancellation {
  private volatile @Nullable StoppedException reason;
  private volatile @Nullable Deadline deadline;
  private volatile boolean checked;

  private static final ThreadLocal<Boolean> IGNORED = ThreadLocal.withInitial(() -> false);

  private record Deadline(long nanos, StoppedException reason) {}

  /** Makes every later check throw. */
  public synchronized void raise(StoppedException why) {
    if (reason == null) {
      reason = why;
    }
  }

  /** Makes checks throw once {@code limit} has passed. */
  public void raiseAfter(Duration limit, StoppedException why) {
    deadline = new Deadline(System.nanoTime() + limit.toNanos(), why);
  }

  /** Has no check in this thread throw. Its owner must have another way to stop it. */
  public static void ignoreInThisThread() {
    IGNORED.set(true);
  }

  /** Whether the command has made a check yet, and so will notice the signal. */
  public boolean isWatched() {
    return checked;
  }

  @Override
  public void check() {
    checked = true;
    Deadline limit = deadline;
    if (limit != null && System.nanoTime() - limit.nanos > 0) {
      raise(limit.reason);
    }
    StoppedException why = reason;
    if (why != null && !IGNORED.get()) {
      throw why;
    }
  }

  /** Runs {@code task} now and then, and returns when the user interrupts the command. */
  public void awaitInterruption(Runnable task) {
    try {
      while (true) {
        task.run();
        pause(100);
      }
    } catch (StoppedException why) {
      if (!why.isByUser()) {
        throw why;
      }
    }
  }
}
