package casestream.stream.topics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.jspecify.annotations.Nullable;

/**
 * How missing topics are made. Null leaves the choice to the size of the cluster.
 *
 * @param partitions of the cases topic, which bounds the worker threads that can share a pool. A
 *     topic that has fewer gets more
 */
public record TopicLayout(@Nullable Integer partitions, @Nullable Short replicationFactor) {
  /** Leaves every choice to the size of the cluster. */
  public static final TopicLayout AUTOMATIC = new TopicLayout(null, null);

  /** Kafka's default {@code max.message.bytes}: 1 MiB and the header of a record batch. */
  static final int MESSAGE_BYTES = 1_048_588;

  /** As a retention, by time or by size. */
  static final String UNLIMITED = "-1";

  private static final int PARTITIONS_PER_BROKER = 8;

  /**
   * The ways to make a topic, best first: with all of our settings, and then with every subset of
   * them. A cluster that refuses a setting need not say which.
   */
  List<NewTopic> plans(String topic, int brokers) {
    List<Map<String, String>> subsets = List.of(Map.of());
    for (Map.Entry<String, String> setting : settingsOf(topic)) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> without : subsets) {
        Map<String, String> with = new HashMap<>(without);
        with.put(setting.getKey(), setting.getValue());
        longer.addAll(List.of(with, without));
      }
      subsets = longer;
    }
    short copies = replicationFactor != null ? replicationFactor : (short) Math.min(3, brokers);
    return subsets.stream()
        .map(config -> new NewTopic(topic, partitionsOf(topic, brokers), copies).configs(config))
        .toList();
  }

  static String cleanupPolicyOf(String topic) {
    return topic.equals(Topics.RUNS)
        ? TopicConfig.CLEANUP_POLICY_COMPACT
        : TopicConfig.CLEANUP_POLICY_DELETE;
  }

  /** The settings that one of our topics should have. The most important come first. */
  public static List<Map.Entry<String, String>> settingsOf(String topic) {
    List<Map.Entry<String, String>> settings = new ArrayList<>();
    settings.add(Map.entry(TopicConfig.CLEANUP_POLICY_CONFIG, cleanupPolicyOf(topic)));
    // Runs stay until they are pruned. The runs topic needs this if it may not be compacted.
    settings.add(Map.entry(TopicConfig.RETENTION_MS_CONFIG, UNLIMITED));
    settings.add(Map.entry(TopicConfig.RETENTION_BYTES_CONFIG, UNLIMITED));
    // The cluster's own default may be lower than Kafka's.
    settings.add(Map.entry(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, Integer.toString(MESSAGE_BYTES)));
    if (topic.equals(Topics.RUNS)) {
      // Only closed segments are compacted, and every command reads this topic whole.
      settings.add(Map.entry(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(1 << 20)));
    }
    return settings;
  }

  private int partitionsOf(String topic, int brokers) {
    if (topic.equals(Topics.CASES)) {
      int cores = Runtime.getRuntime().availableProcessors();
      return partitions != null ? partitions : Math.max(PARTITIONS_PER_BROKER * brokers, cores);
    }
    return topic.equals(Topics.RUNS) ? 1 : brokers;
  }
}
