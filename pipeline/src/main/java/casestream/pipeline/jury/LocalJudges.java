package casestream.pipeline.jury;

import casestream.judge.run.Judge;
import casestream.pipeline.messages.Futures;
import casestream.pipeline.programs.ProgramLoader;
import casestream.sandbox.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** Judges of this process for work on many tests at once. */
public final class LocalJudges implements Closeable {
  private final ProgramLoader loader;
  private final JuryCache cache;
  private final Cancellation cancellation;
  private final Queue<Judge> idle = new ConcurrentLinkedQueue<>();

  /** Work on one item, with a judge that nothing else uses meanwhile. */
  @FunctionalInterface
  interface Work<T, R> {
    R on(T item, Judge judge) throws IOException;
  }

  public LocalJudges(ProgramLoader loader, JuryCache cache, Cancellation cancellation) {
    this.loader = loader;
    this.cache = cache;
    this.cancellation = cancellation;
  }

  JuryCache cache() {
    return cache;
  }

  Cancellation cancellation() {
    return cancellation;
  }

  /**
   * Works on the items side by side, and returns when no work is left running. After a failure no
   * more work starts, and that of the earliest item is thrown.
   */
  <T, R> List<R> map(List<T> items, Work<T, R> work) throws IOException {
    AtomicBoolean hasFailed = new AtomicBoolean();
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    List<CompletableFuture<Optional<R>>> tasks = new ArrayList<>();
    for (T item : items) {
      tasks.add(
          CompletableFuture.supplyAsync(
                  () -> hasFailed.get() ? Optional.<R>empty() : Optional.of(onOwnJudge(item, work)),
                  threads)
              .whenComplete((result, failure) -> hasFailed.compareAndSet(false, failure != null)));
    }
    threads.shutdown();
    tasks.forEach(task -> task.handle((result, failure) -> true).join());
    List<R> results = new ArrayList<>();
    for (CompletableFuture<Optional<R>> task : tasks) {
      Futures.await(task).ifPresent(results::add);
    }
    return results;
  }

  private <T, R> R onOwnJudge(T item, Work<T, R> work) {
    try {
      cancellation.check();
      Judge judge = idle.poll();
      judge = judge == null ? loader.trusted().newJudge() : judge;
      try {
        return work.on(item, judge);
      } finally {
        idle.add(judge);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    for (Judge judge = idle.poll(); judge != null; judge = idle.poll()) {
      judge.close();
    }
  }
}
