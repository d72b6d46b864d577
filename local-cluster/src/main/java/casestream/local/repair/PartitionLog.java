package casestream.local.repair;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.record.internal.RecordBatch;

/** The folder of one partition of a topic. It remembers what the batches that it has read show. */
final class PartitionLog {
  /** The folders of deleted topics end in a word. */
  private static final Pattern FOLDER = Pattern.compile("(.+)-(\\d{1,9})");

  private final Path folder;
  private final String topic;
  private final int partition;
  private long endOffset;
  private int leaderEpoch = RecordBatch.NO_PARTITION_LEADER_EPOCH;
  private long producerId = RecordBatch.NO_PRODUCER_ID;

  private PartitionLog(Path folder, String topic, int partition) {
    this.folder = folder;
    this.topic = topic;
    this.partition = partition;
  }

  /** Every partition but that of the metadata. */
  static List<PartitionLog> in(Path logs) {
    List<PartitionLog> partitions = new ArrayList<>();
    for (File folder : Folders.entries(logs)) {
      Matcher name = FOLDER.matcher(folder.getName());
      if (name.matches() && folder.isDirectory() && !name.group().equals(MetadataLog.FOLDER)) {
        partitions.add(
            new PartitionLog(folder.toPath(), name.group(1), Integer.parseInt(name.group(2))));
      }
    }
    return partitions;
  }

  Path folder() {
    return folder;
  }

  String topic() {
    return topic;
  }

  int partition() {
    return partition;
  }

  /** The highest that was read, or -1. */
  int leaderEpoch() {
    return leaderEpoch;
  }

  /** The highest that was read, or -1. */
  long producerId() {
    return producerId;
  }

  boolean hasRecords() {
    return Segment.in(folder, ".log").stream().anyMatch(part -> part.file().toFile().length() > 0);
  }

  /**
   * Cuts each segment that may not have reached the disk back to its last whole batch. Kafka would
   * trust them after a clean stop, and otherwise delete all that follows the damage without a word.
   *
   * @param flushedUpTo the partition's recovery point
   */
  void repair(long flushedUpTo, boolean stoppedCleanly, Damage damage) throws IOException {
    List<Segment> segments = Segment.in(folder, ".log");
    if (segments.isEmpty()) {
      return;
    }
    int last = segments.size() - 1;
    int first = last;
    while (first > 0
        && (segments.get(first).size() == 0
            || (!stoppedCleanly && segments.get(first).offset() >= flushedUpTo))) {
      first--;
    }
    endOffset = segments.get(first).offset();
    for (Segment segment : segments.subList(first, last + 1)) {
      if (!stoppedCleanly) {
        cutDamagedTail(segment, damage);
      } else if (!endsAsIndexed(segment) && !cutDamagedTail(segment, damage)) {
        damage.note(segment.index());
        segment.deleteIndexes();
      }
    }
    // An empty segment after a gap would set an end that no reader can reach.
    for (; segments.get(last).offset() > endOffset; last--) {
      damage.noteLostRecords(segments.get(last).file());
      segments.get(last).deleteIndexes();
      Files.delete(segments.get(last).file());
    }
    if (endOffset < flushedUpTo) {
      damage.noteLostRecords(segments.get(last).file());
    }
  }

  /** Reads only the last batch or two, so that a healthy start does not pay for the whole log. */
  private boolean endsAsIndexed(Segment segment) throws IOException {
    OptionalInt position = segment.lastIndexedPosition();
    return position.isPresent() && segment.read(position.getAsInt(), this::see) == segment.size();
  }

  private boolean cutDamagedTail(Segment segment, Damage damage) throws IOException {
    long whole = segment.read(0, this::see);
    if (whole == segment.size()) {
      return false;
    }
    damage.noteLostRecords(segment.file());
    segment.deleteIndexes();
    damage.setTailAside(segment.file(), whole);
    return true;
  }

  private void see(RecordBatch batch) {
    endOffset = batch.nextOffset();
    leaderEpoch = Math.max(leaderEpoch, batch.partitionLeaderEpoch());
    producerId = Math.max(producerId, batch.producerId());
  }
}
