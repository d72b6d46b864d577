package casestream.pipeline.runs;

import casestream.avro.TopicOffsets;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Converts offsets between Kafka's form and the one that the runs topic stores. */
public final class Offsets {
  private Offsets() {}

  /** For the data topics. A partition that has no offset here gets 0. */
  public static List<TopicOffsets> toStored(Cluster cluster, Map<TopicPartition, Long> offsets) {
    List<TopicOffsets> stored = new ArrayList<>();
    for (String topic : Topics.data()) {
      List<Long> byPartition = new ArrayList<>();
      for (int p = 0; p < cluster.describe(topic).partitions().size(); p++) {
        byPartition.add(offsets.getOrDefault(new TopicPartition(topic, p), 0L));
      }
      stored.add(
          new TopicOffsets(topic, cluster.describe(topic).topicId().toString(), byPartition));
    }
    return stored;
  }

  /** For every partition that these topics have today. One added since then starts at 0. */
  public static Map<TopicPartition, Long> fromStored(
      Cluster cluster, List<TopicOffsets> stored, List<String> topics) {
    Map<TopicPartition, Long> offsets = new HashMap<>();
    cluster.partitions(topics).forEach(partition -> offsets.put(partition, 0L));
    for (TopicOffsets topic : stored) {
      for (int p = 0; p < topic.getOffsets().size(); p++) {
        offsets.replace(
            new TopicPartition(topic.getTopic().toString(), p), topic.getOffsets().get(p));
      }
    }
    return offsets;
  }

  /** Whether none of these topics has been deleted and made again since. */
  public static boolean areCurrent(Cluster cluster, List<TopicOffsets> stored) {
    return stored.stream()
        .filter(topic -> Topics.data().contains(topic.getTopic().toString()))
        .allMatch(
            topic ->
                cluster
                    .describe(topic.getTopic().toString())
                    .topicId()
                    .toString()
                    .contentEquals(topic.getTopicId()));
  }

  /** Whether a record lies before the offset that is stored for its partition. */
  static boolean isBefore(ConsumerRecord<?, ?> record, List<TopicOffsets> stored) {
    return stored.stream()
        .filter(topic -> record.topic().contentEquals(topic.getTopic()))
        .map(TopicOffsets::getOffsets)
        .anyMatch(
            at -> record.partition() < at.size() && record.offset() < at.get(record.partition()));
  }
}
