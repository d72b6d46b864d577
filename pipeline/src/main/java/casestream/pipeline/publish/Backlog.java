package casestream.pipeline.publish;

import casestream.stream.topics.BatchKey;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The batches of one run that have no result yet, and how long such batches have taken. From these
 * it says how large the next batch should be, and which thread is about to need one. Times are in
 * nanoseconds. It is not safe to share between threads.
 */
final class Backlog {
  /** Long enough that a record costs little beside it, and short enough to share a thread. */
  private static final double BATCH_NANOS = 0.5e9;

  /** A thread gets its next batch this long before it would be idle. */
  private static final double LEAD_NANOS = 1e9;

  /** How much of an estimate is left after each result. A first batch may include a build. */
  private static final double MEMORY = 0.6;

  private final int mostPerThread;
  private final Map<BatchKey, Sent> byKey = new HashMap<>();
  private final Map<Integer, Set<Sent>> byPartition = new HashMap<>();
  private final Map<Integer, Long> answeredAt = new HashMap<>();
  private final Map<String, Speed> speeds = new HashMap<>();
  private int turn;

  /**
   * A batch that was sent.
   *
   * @param work names what it runs; batches of the same work take about the same time a case
   */
  record Sent(BatchKey key, String work, long cases, int partition, long time) {}

  private record Speed(double nanos, double cases) {
    double nanosPerCase() {
      return nanos / cases;
    }
  }

  private record Load(List<Integer> partitions, int batches, double nanos) {}

  /** {@code mostPerThread} batches bound the harm when quick cases are followed by slow ones. */
  Backlog(int mostPerThread, int firstTurn) {
    this.mostPerThread = mostPerThread;
    this.turn = firstTurn;
  }

  void add(Sent batch) {
    byKey.put(batch.key, batch);
    byPartition.computeIfAbsent(batch.partition, none -> new HashSet<>()).add(batch);
  }

  /** Takes a batch off, on which a worker has spent {@code nanos}. With 0 cases it is not timed. */
  void answer(BatchKey key, long cases, long nanos, long now) {
    Sent batch = byKey.remove(key);
    if (batch == null) {
      return;
    }
    byPartition.getOrDefault(batch.partition, new HashSet<>()).remove(batch);
    answeredAt.put(batch.partition, now);
    if (cases > 0) {
      speeds.merge(
          batch.work,
          new Speed(Math.max(1, nanos), cases),
          (old, last) ->
              new Speed(old.nanos * MEMORY + last.nanos, old.cases * MEMORY + last.cases));
    }
  }

  /** How many cases of this work fill a batch; empty until some have been timed. */
  OptionalInt casesPerBatch(String work) {
    Speed speed = speeds.get(work);
    return speed == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) Math.max(1, BATCH_NANOS / speed.nanosPerCase()));
  }

  /**
   * A partition of the thread that will be idle first; empty if every thread has enough.
   *
   * @param threads the partitions of each thread
   */
  OptionalInt partitionWithRoom(List<List<Integer>> threads, long now) {
    Load least = null;
    // Starting at another thread each time spreads several runs over those that are idle.
    for (int i = 0; i < threads.size(); i++) {
      Load load = loadOf(threads.get(Math.floorMod(turn + i, threads.size())), now);
      boolean hasRoom = load.batches < mostPerThread && load.nanos < LEAD_NANOS;
      if (hasRoom && (least == null || load.nanos < least.nanos)) {
        least = load;
      }
    }
    if (least == null) {
      return OptionalInt.empty();
    }
    turn++;
    // The emptiest of its partitions, so that the work is still spread after a rebalance.
    return least.partitions.stream()
        .min(Comparator.comparingInt(partition -> sentTo(partition).size()))
        .map(OptionalInt::of)
        .orElseThrow();
  }

  private Load loadOf(List<Integer> partitions, long now) {
    int batches = 0;
    double nanos = 0;
    Sent oldest = null;
    long sinceAnswer = Long.MAX_VALUE;
    for (int partition : partitions) {
      Long answered = answeredAt.get(partition);
      sinceAnswer = answered == null ? sinceAnswer : Math.min(sinceAnswer, now - answered);
      for (Sent batch : sentTo(partition)) {
        if (!speeds.containsKey(batch.work)) {
          return new Load(partitions, mostPerThread, LEAD_NANOS);
        }
        batches++;
        nanos += nanosOf(batch);
        oldest = oldest == null || batch.time - oldest.time < 0 ? batch : oldest;
      }
    }
    if (oldest != null) {
      // The thread is taken to have begun its oldest batch as early as it could. One that is
      // overdue still counts for a little, so that an idle thread is preferred.
      double running = (double) Math.min(sinceAnswer, now - oldest.time);
      nanos -= Math.min(running, 0.99 * nanosOf(oldest));
    }
    return new Load(partitions, batches, nanos);
  }

  private Set<Sent> sentTo(int partition) {
    return byPartition.getOrDefault(partition, Set.of());
  }

  private double nanosOf(Sent batch) {
    return Objects.requireNonNull(speeds.get(batch.work)).nanosPerCase() * Math.max(1, batch.cases);
  }
}
