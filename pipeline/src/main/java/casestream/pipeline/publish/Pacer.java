package casestream.pipeline.publish;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.Verdicts;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.worker.PoolThread;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Holds a publisher back until a thread of the pool is about to need a batch. A partition is a
 * queue, so whatever is published early makes every later run wait, and cannot move to a thread
 * that has become idle. The publisher and the collector share one.
 */
public final class Pacer {
  private static final int MOST_FOR_A_SHARED_THREAD = 4;
  private static final int MOST_FOR_AN_OWN_THREAD = 16;
  private static final long WAIT_MILLIS = 50;
  private static final long REFRESH_NANOS = Duration.ofSeconds(1).toNanos();

  private final Supplier<List<PoolThread>> pool;
  private final int partitions;
  private final Backlog backlog;
  private List<List<Integer>> threads;
  private long refreshedAt = System.nanoTime() - REFRESH_NANOS;
  private boolean endsAtFailure;
  private boolean isReleased;

  /**
   * Until {@code pool} shows how the partitions are shared, a shared pool is taken to have one
   * thread, and a worker that is still starting to have one for each partition.
   */
  Pacer(Supplier<List<PoolThread>> pool, boolean isShared, int partitions, int firstTurn) {
    this.pool = pool;
    this.partitions = partitions;
    backlog = new Backlog(isShared ? MOST_FOR_A_SHARED_THREAD : MOST_FOR_AN_OWN_THREAD, firstTurn);
    List<Integer> all = IntStream.range(0, partitions).boxed().toList();
    threads = isShared ? List.of(all) : all.stream().map(List::of).toList();
  }

  /** Waits for the partition that a batch should go to; empty once the publisher is released. */
  OptionalInt awaitPartition(BatchKey key, CaseBatch batch, Cancellation cancellation) {
    while (true) {
      cancellation.check();
      refreshThreads();
      synchronized (this) {
        if (isReleased) {
          return OptionalInt.empty();
        }
        long now = System.nanoTime();
        OptionalInt partition = backlog.partitionWithRoom(threads, now);
        if (partition.isPresent()) {
          String work = batch.getTask() == null ? key.lane() : workOf(batch.getTask());
          endsAtFailure = batch.getTask() != null && !batch.getTask().getKeepGoing();
          backlog.add(
              new Backlog.Sent(key, work, casesIn(batch.getFiles()), partition.getAsInt(), now));
          return partition;
        }
        try {
          wait(WAIT_MILLIS);
        } catch (InterruptedException e) {
          throw new CancellationException("the publisher was interrupted");
        }
      }
    }
  }

  private void refreshThreads() {
    if (System.nanoTime() - refreshedAt < REFRESH_NANOS) {
      return;
    }
    // Partitions that were added since this command connected are unknown to its readers.
    List<List<Integer>> now =
        pool.get().stream()
            .map(thread -> thread.partitions().stream().filter(p -> p < partitions).toList())
            .filter(own -> !own.isEmpty())
            .toList();
    refreshedAt = System.nanoTime();
    if (!now.isEmpty()) {
      threads = now;
    }
  }

  /** Notes that a result has arrived, whether or not it is the next in order. */
  public synchronized void arrived(ResultBatch result) {
    // The failure that ends a run was repeated, and says little about the time of other cases.
    boolean endsRun =
        endsAtFailure
            && result.getAnswers() instanceof Verdicts verdicts
            && !verdicts.getFailures().isEmpty();
    long cases = endsRun ? 0 : casesIn(result.getFiles());
    long nanos = TimeUnit.MICROSECONDS.toNanos(result.getMicros());
    backlog.answer(BatchKey.of(result).orElseThrow(), cases, nanos, System.nanoTime());
    notifyAll();
  }

  /** How many cases of a task fill a batch; empty until some have been timed. */
  synchronized OptionalInt casesPerBatch(Task task) {
    return backlog.casesPerBatch(workOf(task));
  }

  /** Lets the publisher go on without waiting. */
  synchronized void release() {
    isReleased = true;
    notifyAll();
  }

  private static String workOf(Task task) {
    return task.getProgram().getName()
        + (task.getGenerator() == null ? "" : "/" + task.getGenerator().getName());
  }

  private static long casesIn(List<FileSlice> slices) {
    return slices.stream().mapToLong(FileSlice::getCases).sum();
  }
}
