package casestream.pipeline.prune;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.runs.DiskUse;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RecordSender;
import casestream.stream.topics.Topics;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;

/**
 * Gets the embedded broker to give deleted records' disk space back before the command ends. Kafka
 * never frees a partition's newest segment, and starts a new one only when a record is appended. So
 * a partition that is cut whole gets one empty record, in a segment of its own.
 */
record SegmentRelease(Cluster cluster, DataDirectory directory, Cancellation cancellation) {
  private static final long WORTH_BYTES = 16 << 10;

  /** Longer than the broker takes to apply a setting, and than two of its retention checks. */
  private static final long APPLY_MILLIS = 200;

  private static final long SETTLE_MILLIS = 1_200;

  void free(Map<TopicPartition, Long> cuts) {

    Map<TopicPartition, Long> ends = cluster.offsets(Topics.data(), OffsetSpec.latest());
    List<TopicPartition> emptied =
        DiskUse.of(cluster).byPartition().entrySet().stream()
            .filter(size -> size.getValue() > WORTH_BYTES)
            .map(Map.Entry::getKey)
            .filter(partition -> cuts.getOrDefault(partition, -1L).equals(ends.get(partition)))
            .toList();
    if (!emptied.isEmpty()) {
      roll(emptied);
    }
    long before;
    do {
      before = directory.storedBytes();
      cancellation.pause(SETTLE_MILLIS);
    } while (directory.storedBytes() < before);
  }

  private void roll(List<TopicPartition> partitions) {
    setSegmentAge(partitions, AlterConfigOp.OpType.SET);
    try {
      cancellation.pause(APPLY_MILLIS);
      RecordSender sender = new RecordSender(cluster);
      for (TopicPartition partition : partitions) {
        var filler =
            new ProducerRecord<byte[], byte[]>(
                partition.topic(), partition.partition(), null, null);
        // No pool has this name, so no worker takes the record for a bad batch.
        filler.headers().add(Topics.POOL_HEADER, "-".getBytes(UTF_8));
        sender.send(filler);
      }
      sender.flush();
    } finally {
      setSegmentAge(partitions, AlterConfigOp.OpType.DELETE);
    }
  }

  private void setSegmentAge(List<TopicPartition> partitions, AlterConfigOp.OpType operation) {
    Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
    for (TopicPartition partition : partitions) {
      changes.put(
          new ConfigResource(ConfigResource.Type.TOPIC, partition.topic()),
          List.of(
              new AlterConfigOp(new ConfigEntry(TopicConfig.SEGMENT_MS_CONFIG, "1"), operation)));
    }

    cluster.await(cluster.admin().incrementalAlterConfigs(changes).all(), "close old segments");
  }
}
