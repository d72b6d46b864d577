package casestream.pipeline.runs;

import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.TopicScan;
import casestream.stream.worker.BatchFilter;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out which runs keep the threads of a pool from a run that waits. */
public final class PoolQueue {
  /** The queue is only read for a message, so a long one is not read to its end. */
  private static final long READ_NANOS = Duration.ofSeconds(1).toNanos();

  private record Queued(String run, long time) {}

  private PoolQueue() {}

  /**
   * The runs that the pool's threads are working on, as "run ID (COMMAND)". There are none if a
   * thread is working on this run.
   *
   * @param awaited for each lane, the first batch without a result
   */
  public static Set<String> runsAhead(StoredRun run, List<BatchKey> awaited) throws IOException {
    Map<Integer, Queued> first = firstOfEachPartition(run, awaited);
    Set<String> busyWith =
        run.poolThreads().stream()
            .flatMap(
                thread ->
                    thread.partitions().stream()
                        .flatMap(partition -> Stream.ofNullable(first.get(partition)))
                        .min(Comparator.comparingLong(Queued::time))
                        .stream())
            .map(Queued::run)
            .collect(Collectors.toSet());
    return busyWith.contains(run.id())
        ? Set.of()
        : busyWith.stream()
            .map(id -> describe(run.connection().events().status(id)))
            .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String describe(RunStatus run) {
    return "run " + run.id() + run.opened().map(at -> " (" + at.getCommand() + ")").orElse("");
  }

  private static Map<Integer, Queued> firstOfEachPartition(StoredRun run, List<BatchKey> awaited)
      throws IOException {
    Cluster cluster = run.connection().cluster();
    Map<Integer, Queued> first = new HashMap<>();
    TopicScan.Visitor note =
        record ->
            BatchKey.parse(record.key())
                .filter(key -> BatchFilter.poolOf(record.headers()).equals(run.pool()))
                .filter(key -> !run.connection().events().status(key.run()).isOver())
                .filter(key -> awaited.stream().noneMatch(next -> isBefore(key, next)))
                .ifPresent(
                    key ->
                        first.putIfAbsent(
                            record.partition(), new Queued(key.run(), record.timestamp())));
    long start = System.nanoTime();
    try (TopicScan scan = new TopicScan(cluster, Pools.positions(cluster, run.pool()))) {
      boolean hasMore = true;
      while (hasMore && System.nanoTime() - start < READ_NANOS) {
        hasMore = scan.readStored(note);
      }
    }
    return first;
  }

  /** Such a batch is solved, though its offset may not be committed yet. */
  private static boolean isBefore(BatchKey key, BatchKey next) {
    return key.run().equals(next.run())
        && key.lane().equals(next.lane())
        && key.sequence() < next.sequence();
  }
}
