package casestream.stream.topics;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Reads topics from given offsets, and knows when it has seen all that was stored. */
public final class TopicScan implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final long QUIET_NANOS = Duration.ofSeconds(5).toNanos();

  /** Decoded records are many times larger, so the caller gets to use some before more follow. */
  private static final long VISIT_BYTES = 128 << 10;

  private final Cluster cluster;
  private final Consumer<byte[], byte[]> reader;
  private @Nullable Map<TopicPartition, Long> ends;
  private Iterator<ConsumerRecord<byte[], byte[]>> fetched = Collections.emptyIterator();

  /** Receives each record. */
  @FunctionalInterface
  public interface Visitor {
    void visit(ConsumerRecord<byte[], byte[]> record) throws IOException;
  }

  /** Starts at these offsets. The caller closes it. */
  public TopicScan(Cluster cluster, Map<TopicPartition, Long> starts) {
    this.cluster = cluster;
    this.reader = cluster.readerAt(starts);
  }

  /** Visits every record that is stored now, from {@code starts} on. */
  public static void forEach(Cluster cluster, Map<TopicPartition, Long> starts, Visitor visitor)
      throws IOException {
    try (TopicScan scan = new TopicScan(cluster, starts)) {
      while (scan.readStored(visitor)) {
        cluster.cancellation().check();
      }
    }
  }

  /** Visits the next few records, after a short wait if there are none. Says if there were any. */
  public boolean poll(Visitor visitor) throws IOException {
    cluster.cancellation().check();
    if (!fetched.hasNext()) {
      fetched = fetch().iterator();
    }
    boolean any = fetched.hasNext();
    for (long bytes = 0; bytes < VISIT_BYTES && fetched.hasNext(); ) {
      ConsumerRecord<byte[], byte[]> record = fetched.next();
      bytes += record.serializedValueSize();
      visitor.visit(record);
    }
    return any;
  }

  private ConsumerRecords<byte[], byte[]> fetch() {
    try {
      return reader.poll(POLL);
    } catch (OffsetOutOfRangeException e) {
      throw new ClusterException(
          "the run's records in %s are gone: it was pruned, or the topic's retention deleted them"
              .formatted(e.partitions().iterator().next().topic()));
    }
  }

  /**
   * Visits some more records, or returns false if all that were there at the first call are read.
   */
  public boolean readStored(Visitor visitor) throws IOException {
    if (ends == null) {
      List<String> topics =
          reader.assignment().stream().map(TopicPartition::topic).distinct().toList();
      ends = cluster.offsets(topics, OffsetSpec.latest());
      // After a power cut, a partition can end before an offset that was noted earlier.
      ends.forEach(
          (partition, end) -> {
            if (reader.assignment().contains(partition) && reader.position(partition) > end) {
              reader.seek(partition, end);
            }
          });
    }
    long start = System.nanoTime();
    while (fetched.hasNext()
        || ends.entrySet().stream()
            .anyMatch(end -> reader.position(end.getKey()) < end.getValue())) {
      if (poll(visitor)) {
        return true;
      }
      if (System.nanoTime() - start > QUIET_NANOS) {
        cluster
            .listener()
            .waiting("waiting for the broker at " + cluster.settings().bootstrapServers());
      }
    }
    return false;
  }

  /** Whether more records were waiting when the broker last answered. */
  public boolean isBehind() {
    return fetched.hasNext()
        || reader.assignment().stream().anyMatch(p -> reader.currentLag(p).orElse(0) > 0);
  }

  @Override
  public void close() {
    reader.close(CloseOptions.timeout(Duration.ZERO));
  }
}
