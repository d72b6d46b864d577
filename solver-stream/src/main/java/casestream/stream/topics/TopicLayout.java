package casestream.stream.topics;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.jspecify.annotations.Nullable;

/**
 * How missing topics are made. Null leaves the choice to the size of the cluster.
 *
 * @param partitions of the cases topic, which bounds the worker threads that can share a pool
 */
public record TopicLayout(@Nullable Integer partitions, @Nullable Short replicationFactor) {
  /** Leaves every choice to the size of the cluster. */
  public static final TopicLayout AUTOMATIC = new TopicLayout(null, null);

  private static final int PARTITIONS_PER_BROKER = 8;

  NewTopic plan(String topic, int brokers) {
    Map<String, String> config = new HashMap<>();
    int count = brokers;
    if (topic.equals(Topics.RUNS)) {
      count = 1;
      config.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT);
      // Only closed segments are compacted, and every command reads this topic whole.
      config.put(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(1 << 20));
    } else {
      // Runs stay until they are pruned.
      config.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE);
      config.put(TopicConfig.RETENTION_MS_CONFIG, "-1");
      config.put(TopicConfig.RETENTION_BYTES_CONFIG, "-1");
    }
    if (topic.equals(Topics.CASES)) {
      int cores = Runtime.getRuntime().availableProcessors();
      count = partitions != null ? partitions : Math.max(PARTITIONS_PER_BROKER * brokers, cores);
    }
    short copies = replicationFactor != null ? replicationFactor : (short) Math.min(3, brokers);
    return new NewTopic(topic, Optional.of(count), Optional.of(copies)).configs(config);
  }
}
