package casestream.local.repair;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.metadata.PartitionChangeRecord;
import org.apache.kafka.common.metadata.PartitionRecord;
import org.apache.kafka.common.metadata.ProducerIdsRecord;
import org.apache.kafka.common.metadata.RemoveTopicRecord;
import org.apache.kafka.common.metadata.TopicRecord;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.record.internal.ControlRecordType;
import org.apache.kafka.common.record.internal.Record;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.metadata.LeaderConstants;
import org.apache.kafka.metadata.MetadataRecordSerde;

/** What the controller's latest snapshot and log say of the topics, as far as they can be read. */
final class MetadataLog {
  static final String FOLDER = "__cluster_metadata-0";

  private final List<Path> damaged = new ArrayList<>();
  private final Map<String, Uuid> topicIds = new HashMap<>();
  private final Set<Uuid> deletedTopics = new HashSet<>();
  private final Map<Uuid, Map<Integer, Integer>> leaderEpochs = new HashMap<>();
  private long nextProducerId;
  private long nextOffset;

  private MetadataLog() {}

  static MetadataLog read(Path logs) throws IOException {
    MetadataLog metadata = new MetadataLog();
    Path folder = logs.resolve(FOLDER);
    List<Segment> snapshots = new ArrayList<>();
    for (Segment snapshot : Segment.in(folder, ".checkpoint")) {
      if (isWhole(snapshot)) {
        snapshots.add(snapshot);
      } else {
        metadata.damaged.add(snapshot.file());
      }
    }
    if (!snapshots.isEmpty()) {
      Segment latest = snapshots.get(snapshots.size() - 1);
      latest.read(0, metadata::replay);
      metadata.nextOffset = latest.offset();
    } else if (metadata.damaged.isEmpty()) {
      metadata.damaged.add(folder);
    }
    for (Segment segment : Segment.in(folder, ".log")) {
      boolean followsGap = segment.offset() > metadata.nextOffset;
      if (segment.read(0, metadata::replayIfNew) < segment.size() || followsGap) {
        metadata.damaged.add(segment.file());
      }
    }
    return metadata;
  }

  private static boolean isWhole(Segment snapshot) throws IOException {
    List<RecordBatch> batches = new ArrayList<>();
    if (snapshot.read(0, batches::add) < snapshot.size() || batches.isEmpty()) {
      return false;
    }
    RecordBatch last = batches.get(batches.size() - 1);
    return last.isControlBatch()
        && ControlRecordType.parse(last.iterator().next().key())
            == ControlRecordType.SNAPSHOT_FOOTER;
  }

  private void replayIfNew(RecordBatch batch) {
    if (batch.baseOffset() >= nextOffset) {
      replay(batch);
      nextOffset = batch.nextOffset();
    }
  }

  private void replay(RecordBatch batch) {
    if (!batch.isControlBatch()) {
      for (Record record : batch) {
        ByteBuffer value = record.value();
        apply(
            MetadataRecordSerde.INSTANCE
                .read(new ByteBufferAccessor(value), value.remaining())
                .message());
      }
    }
  }

  private void apply(ApiMessage message) {
    if (message instanceof TopicRecord topic) {
      topicIds.put(topic.name(), topic.topicId());
    } else if (message instanceof RemoveTopicRecord removal) {
      topicIds.values().remove(removal.topicId());
      deletedTopics.add(removal.topicId());
    } else if (message instanceof PartitionRecord partition) {
      leaderEpochs(partition.topicId()).put(partition.partitionId(), partition.leaderEpoch());
    } else if (message instanceof PartitionChangeRecord change
        && change.leader() != LeaderConstants.NO_LEADER_CHANGE) {
      leaderEpochs(change.topicId()).merge(change.partitionId(), 1, Integer::sum);
    } else if (message instanceof ProducerIdsRecord ids) {
      nextProducerId = ids.nextProducerId();
    }
  }

  /** The files that could not be read to their end. */
  List<Path> damagedFiles() {
    return damaged;
  }

  Map<String, Uuid> topicIds() {
    return topicIds;
  }

  boolean wasDeleted(Uuid topic) {
    return deletedTopics.contains(topic);
  }

  /** By partition. */
  Map<Integer, Integer> leaderEpochs(Uuid topic) {
    return leaderEpochs.computeIfAbsent(topic, id -> new HashMap<>());
  }

  long nextProducerId() {
    return nextProducerId;
  }

  /**
   * Whether the log reaches as far as the partition's records, which it does not if its end is
   * lost. Kafka would drop a partition that it does not know, take a new producer's records for
   * copies of those of an earlier one with its id, and hide an older leader epoch from a pool's
   * workers.
   */
  boolean covers(PartitionLog log, Uuid topic) {
    Integer epoch = leaderEpochs(topic).get(log.partition());
    return epoch != null && epoch >= log.leaderEpoch() && nextProducerId > log.producerId();
  }
}
