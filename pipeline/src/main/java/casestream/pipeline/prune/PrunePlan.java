package casestream.pipeline.prune;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/**
 * Which runs to delete, and where to cut. Kafka deletes only the start of a partition, so each is
 * cut where the earliest kept run begins.
 *
 * @param runs the ids of the runs to delete
 * @param cuts the first offset to keep in each partition
 * @param records how many that deletes
 * @param bytes about how much that frees; 0 if the cluster will not say
 */
public record PrunePlan(
    List<String> runs, Map<TopicPartition, Long> cuts, long records, long bytes) {
  /**
   * What a partition holds: the offsets from {@code start} to before {@code end}, in {@code bytes}.
   */
  record Extent(long start, long end, long bytes) {}

  /** {@code keptStarts} has, for each run that stays, where it begins in each partition. */
  static PrunePlan of(
      List<String> runs,
      List<Map<TopicPartition, Long>> keptStarts,
      Map<TopicPartition, Extent> partitions) {
    Map<TopicPartition, Long> cuts = new HashMap<>();
    long records = 0;
    double bytes = 0;
    for (Map.Entry<TopicPartition, Extent> partition : partitions.entrySet()) {
      Extent held = partition.getValue();
      long cut = held.end;
      for (Map<TopicPartition, Long> starts : keptStarts) {
        cut = Math.min(cut, starts.getOrDefault(partition.getKey(), 0L));
      }
      cuts.put(partition.getKey(), cut);
      records += Math.max(0, cut - held.start);
      bytes +=
          cut <= held.start
              ? 0
              : (double) held.bytes * (cut - held.start) / (held.end - held.start);
    }
    return new PrunePlan(runs, cuts, records, Math.round(bytes));
  }

  /** Whether carrying it out would change nothing. */
  public boolean isEmpty() {
    return runs.isEmpty() && records == 0;
  }
}
