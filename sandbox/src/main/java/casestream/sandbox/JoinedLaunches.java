package casestream.sandbox;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs several processes at once that are joined by pipes, each under its own limits. */
public final class JoinedLaunches {
  private JoinedLaunches() {}

  /**
   * Runs each launch on the spawner at its index, and returns their exits in the same order. When a
   * process ends, the one that reads from it meets the end of its input, and the one that writes to
   * it a broken pipe. If this throws, every process has been killed.
   */
  public static List<Exit> run(
      List<Launch> launches, List<Spawner> spawners, Cancellation cancellation) throws IOException {
    AtomicBoolean abandoned = new AtomicBoolean();
    List<CompletableFuture<Exit>> exits = new ArrayList<>();
    List<RandomAccessFile> held = new ArrayList<>();
    try {
      // Opening a pipe waits for its other end. Holding both ends here lets each process start
      // without waiting for its partner, which may never start.
      for (Descriptor pipe :
          launches.stream().flatMap(launch -> launch.pipes().stream()).toList()) {
        held.add(new RandomAccessFile(pipe.path().toFile(), "rw"));
      }
      for (int i = 0; i < launches.size(); i++) {
        exits.add(awaitInThread(spawners.get(i).start(launches.get(i)), abandoned));
      }
      closeAll(held);
      return awaitAll(exits, cancellation);
    } finally {
      abandoned.set(true);
      exits.forEach(exit -> exit.handle((value, failure) -> true).join());
      closeAll(held);
    }
  }

  private static CompletableFuture<Exit> awaitInThread(
      Spawner.Running process, AtomicBoolean abandoned) {
    Cancellation whenAbandoned =
        () -> {
          if (abandoned.get()) {
            throw new CancellationException("the joined launches were given up");
          }
        };
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return process.await(whenAbandoned);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        task -> new Thread(task, "joined-launch").start());
  }

  private static List<Exit> awaitAll(List<CompletableFuture<Exit>> exits, Cancellation cancellation)
      throws IOException {
    List<Exit> ended = new ArrayList<>();
    while (ended.size() < exits.size()) {
      cancellation.check();
      try {
        ended.add(exits.get(ended.size()).get(20, TimeUnit.MILLISECONDS));
      } catch (TimeoutException stillRunning) {
        // Check the cancellation again.
      } catch (ExecutionException e) {
        throw new IOException("cannot watch a joined process", e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while joined processes ran");
      }
    }
    return ended;
  }

  private static void closeAll(List<RandomAccessFile> files) throws IOException {
    for (RandomAccessFile file : files) {
      file.close();
    }
  }
}
