package casestream.local.repair;

import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.TopicLayout;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.common.DirectoryId;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.internals.Topic;
import org.apache.kafka.common.metadata.ConfigRecord;
import org.apache.kafka.common.metadata.PartitionRecord;
import org.apache.kafka.common.metadata.ProducerIdsRecord;
import org.apache.kafka.common.metadata.TopicRecord;
import org.apache.kafka.server.common.ApiMessageAndVersion;

/**
 * The topics of a broker. The metadata log and the partitions' folders both name them, so either
 * can be made again from the other. A topic keeps its id, by which stored runs refer to it.
 */
final class StoredTopics {
  /** Lost records may have had later epochs and producers than any that is still stored. */
  private static final int EPOCH_MARGIN = 1_000;

  private static final long PRODUCER_ID_MARGIN = 1_000_000;

  /** The first version that has a partition's directories. */
  private static final short PARTITION_RECORD_VERSION = 1;

  private static final Set<String> COMPACTED =
      Set.of(Topics.RUNS, Topic.GROUP_METADATA_TOPIC_NAME, Topic.TRANSACTION_STATE_TOPIC_NAME);

  private final MetadataLog metadata;
  private final Map<String, Uuid> ids;
  private final List<PartitionLog> partitions = new ArrayList<>();

  private StoredTopics(MetadataLog metadata) {
    this.metadata = metadata;
    ids = new TreeMap<>(metadata.topicIds());
  }

  /** Writes the id of each partition that has lost it, without which Kafka drops the partition. */
  static StoredTopics identify(Path logs, MetadataLog metadata, Damage damage) throws IOException {
    StoredTopics topics = new StoredTopics(metadata);
    List<PartitionLog> nameless = new ArrayList<>();
    for (PartitionLog log : PartitionLog.in(logs)) {
      Optional<Uuid> id = SmallFiles.topicId(log.folder());
      if (id.isEmpty()) {
        nameless.add(log);
      } else if (!metadata.wasDeleted(id.get())) {
        topics.ids.put(log.topic(), id.get());
        topics.partitions.add(log);
      }
    }
    for (PartitionLog log : nameless) {
      Path file = log.folder().resolve(SmallFiles.TOPIC_ID);
      Uuid id = topics.ids.get(log.topic());
      if (id == null && log.hasRecords()) {
        throw new UnfinishedException(
            "%s is lost, and so is the broker's other record of that topic; %s"
                .formatted(file, StorageRepair.wayOn(logs)));
      }
      damage.note(file);
      id = topics.ids.computeIfAbsent(log.topic(), topic -> Uuid.randomUuid());
      SmallFiles.writeTopicId(log.folder(), id);
      topics.partitions.add(log);
    }
    return topics;
  }

  List<PartitionLog> partitions() {
    return partitions;
  }

  /** Ask once the partitions have been read. */
  boolean areCoveredByMetadata() {
    return partitions.stream()
        .allMatch(log -> metadata.covers(log, Objects.requireNonNull(ids.get(log.topic()))));
  }

  /** The records with which a new metadata log begins, so that it has these topics. */
  List<ApiMessageAndVersion> asRecords(int node) {
    Map<String, Integer> counts = new HashMap<>();
    int epoch = 0;
    long producerId = metadata.nextProducerId();
    for (PartitionLog log : partitions) {
      counts.merge(log.topic(), log.partition() + 1, Math::max);
      epoch = Math.max(epoch, log.leaderEpoch());
      producerId = Math.max(producerId, log.producerId());
    }
    List<ApiMessageAndVersion> records = new ArrayList<>();
    for (Map.Entry<String, Uuid> topic : ids.entrySet()) {
      String name = topic.getKey();
      Uuid id = topic.getValue();
      records.add(
          new ApiMessageAndVersion(new TopicRecord().setName(name).setTopicId(id), (short) 0));
      settingsOf(name).forEach(one -> records.add(setting(name, one.getKey(), one.getValue())));
      int count = Math.max(counts.getOrDefault(name, 1), metadata.leaderEpochs(id).size());
      for (int partition = 0; partition < count; partition++) {
        records.add(partition(id, partition, node, epoch + EPOCH_MARGIN));
      }
    }
    records.add(
        new ApiMessageAndVersion(
            new ProducerIdsRecord()
                .setBrokerId(node)
                .setNextProducerId(producerId + PRODUCER_ID_MARGIN),
            (short) 0));
    return records;
  }

  /** No folder holds a topic's settings. Under these, Kafka deletes nothing that is wanted. */
  private static List<Map.Entry<String, String>> settingsOf(String topic) {
    return TopicLayout.settingsOf(COMPACTED.contains(topic) ? Topics.RUNS : topic);
  }

  private static ApiMessageAndVersion setting(String topic, String name, String value) {
    return new ApiMessageAndVersion(
        new ConfigRecord()
            .setResourceType(ConfigResource.Type.TOPIC.id())
            .setResourceName(topic)
            .setName(name)
            .setValue(value),
        (short) 0);
  }

  private static ApiMessageAndVersion partition(Uuid topic, int partition, int node, int epoch) {
    return new ApiMessageAndVersion(
        new PartitionRecord()
            .setTopicId(topic)
            .setPartitionId(partition)
            .setReplicas(List.of(node))
            .setIsr(List.of(node))
            .setLeader(node)
            .setLeaderEpoch(epoch)
            .setPartitionEpoch(epoch)
            .setDirectories(List.of(DirectoryId.UNASSIGNED)),
        PARTITION_RECORD_VERSION);
  }
}
