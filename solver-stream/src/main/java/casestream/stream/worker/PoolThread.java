package casestream.stream.worker;

import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/**
 * One thread of a worker. It solves the batches of its partitions one at a time.
 *
 * @param partitions of the cases topic; none while the pool rebalances, or if it has too few
 */
public record PoolThread(String worker, List<Integer> partitions) {
  static PoolThread of(String clientId, Stream<TopicPartition> assigned) {
    return new PoolThread(
        clientId.replaceAll("-StreamThread-.*", ""),
        assigned.map(TopicPartition::partition).sorted().toList());
  }
}
