package casestream.sandbox.dialogue;

import casestream.sandbox.Activity;
import casestream.sandbox.Exit;
import casestream.sandbox.Spawner;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** A party's process, which a thread of its own awaits, and the time that it has idled away. */
final class RunningParty implements Closeable {
  private final Spawner.Running process;
  private final CompletableFuture<Exit> exit;
  private final long backstopNanos;
  private volatile boolean isAbandoned;
  private boolean isStopped;
  private boolean timedOut;
  private long idleNanos;

  /** Returns when the process has opened its pipes, or has failed to start. */
  RunningParty(Party party, Runnable whenEnded) throws IOException {
    backstopNanos = TimeUnit.MICROSECONDS.toNanos(party.launch().limits().wallMicros());
    process = party.spawner().start(party.launch());
    exit =
        CompletableFuture.supplyAsync(
            this::await,
            task -> {
              Runnable awaitAndTell =
                  () -> {
                    task.run();
                    whenEnded.run();
                  };
              new Thread(awaitAndTell, "dialogue-party").start();
            });
  }

  private Exit await() {
    try {
      return process.await(
          () -> {
            if (isAbandoned) {
              throw new CancellationException("the dialogue was given up");
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean hasEnded() {
    return exit.isDone();
  }

  /** How it ended, which it must have. */
  Exit exit() throws IOException {
    try {
      Exit ended = exit.join();
      return timedOut && ended.cause() == Exit.Cause.CANCELLED
          ? new Exit(Exit.Cause.WALL, 0, ended.cpuMicros(), ended.peakKib(), ended.stderr())
          : ended;
    } catch (CompletionException e) {
      throw new IOException("cannot watch a process of a dialogue", e.getCause());
    }
  }

  long cpuMicros() {
    return process.activity().cpuMicros();
  }

  /** What it was doing after that moment. Until a sample shows that, it counts as working. */
  Activity.State stateSince(long nanos) {
    Activity latest = process.activity();
    return latest.sampledNanos() - nanos > 0 ? latest.state() : Activity.State.WORKING;
  }

  /** Whether it has not ended, and was in this state at its latest sample. */
  boolean is(Activity.State state) {
    return !hasEnded() && process.activity().state() == state;
  }

  long backstopNanos() {
    return backstopNanos;
  }

  /** Counts time in which it did nothing by its own choice, and ends it at its backstop. */
  void idled(long nanos) {
    idleNanos += nanos;
    if (idleNanos > backstopNanos) {
      timeOut();
    }
  }

  /** Ends it as WALL. */
  void timeOut() {
    timedOut |= !isStopped;
    stop();
  }

  /** Ends it as CANCELLED. */
  void stop() {
    if (!isStopped && !hasEnded()) {
      isStopped = true;
      process.stop();
    }
  }

  /** Kills its tree if that is still there. */
  @Override
  public void close() {
    isAbandoned = true;
    exit.handle((ended, failure) -> true).join();
  }
}
