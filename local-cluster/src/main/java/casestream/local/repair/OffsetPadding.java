package casestream.local.repair;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.TopicOffsets;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.LostResults;
import casestream.pipeline.runs.Offsets;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RecordSender;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListGroupsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * Fills the place of lost records with empty ones. Runs and pools remember offsets. If a partition
 * ended before one of those, a reader could not start there, and would miss what is written next.
 */
public final class OffsetPadding {
  private static final String LOSS_REPORTED = "loss reported";

  private OffsetPadding() {}

  /** The request is a file, so that it outlasts a command that is stopped before it has padded. */
  static void request(DataDirectory directory, boolean lossIsReported) throws IOException {
    Files.writeString(directory.recoveryFile(), lossIsReported ? LOSS_REPORTED : "");
  }

  /** Does nothing unless the broker has started after a crash or a repair. */
  public static void padIfRequested(
      DataDirectory directory, Connection connection, Listener listener) throws IOException {
    Path request = directory.recoveryFile();
    if (!Files.exists(request)) {
      return;
    }
    boolean isLossReported = Files.readString(request, ISO_8859_1).equals(LOSS_REPORTED);
    // First, since the padding hides how short the topics are.
    LostResults.reopenRuns(connection, directory, isLossReported);
    Cluster cluster = connection.cluster();
    Map<TopicPartition, Long> remembered = offsetsOfRuns(connection);
    addOffsetsOfPools(cluster, remembered);
    RecordSender sender = new RecordSender(cluster);
    boolean hasPadded = false;
    for (var end : cluster.offsets(Topics.data(), OffsetSpec.latest()).entrySet()) {
      for (long at = end.getValue(); at < remembered.getOrDefault(end.getKey(), 0L); at++) {
        sender.send(filler(end.getKey()));
        hasPadded = true;
      }
    }
    sender.flush();
    if (hasPadded && !isLossReported) {
      listener.warning(
          "the broker in %s did not stop cleanly; %s"
              .formatted(directory.brokerLogs(), Damage.LOSS_ADVICE));
    }
    Files.delete(request);
  }

  private static Map<TopicPartition, Long> offsetsOfRuns(Connection connection) {
    connection.events().catchUp();
    List<List<TopicOffsets>> stored = new ArrayList<>();
    for (RunStatus run : connection.events().all()) {
      run.opened().ifPresent(opened -> stored.add(opened.getStarts()));
      run.done().ifPresent(done -> stored.add(done.getEnds()));
      run.reopened().ifPresent(reopened -> stored.add(reopened.getEnds()));
      run.scanned().ifPresent(scanned -> stored.add(scanned.getEnds()));
    }
    Map<TopicPartition, Long> highest = new HashMap<>();
    for (List<TopicOffsets> offsets : stored) {
      if (Offsets.areCurrent(connection.cluster(), offsets)) {
        Offsets.fromStored(connection.cluster(), offsets, Topics.data())
            .forEach((partition, offset) -> highest.merge(partition, offset, Math::max));
      }
    }
    return highest;
  }

  private static void addOffsetsOfPools(Cluster cluster, Map<TopicPartition, Long> highest) {
    var groups = cluster.admin().listGroups(ListGroupsOptions.forConsumerGroups()).all();
    for (GroupListing group : cluster.await(groups, "list the pools")) {
      var offsets = cluster.admin().listConsumerGroupOffsets(group.groupId());
      cluster
          .await(offsets.partitionsToOffsetAndMetadata(), "read a pool's offsets")
          .forEach((partition, next) -> highest.merge(partition, next.offset(), Math::max));
    }
  }

  private static ProducerRecord<byte[], byte[]> filler(TopicPartition place) {
    var filler = new ProducerRecord<byte[], byte[]>(place.topic(), place.partition(), null, null);
    // A worker leaves alone what is addressed to another pool, and no pool can be called this.
    filler.headers().add(Topics.POOL_HEADER, "-".getBytes(UTF_8));
    return filler;
  }
}
