package casestream.pipeline.prune;

import casestream.avro.Pruned;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.DiskUse;
import casestream.pipeline.runs.LiveRuns;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Deletes old runs. It plans first, so that the user can be asked. */
public record PruneService(
    Connection connection, DataDirectory directory, Listener listener, Cancellation cancellation) {
  /** Plans to delete the runs older than {@code before}, or all. Refuses if one of them is live. */
  public PrunePlan plan(@Nullable String before) throws IOException {
    // Taken before the list, so that a run which starts meanwhile lies beyond the cuts.
    Map<TopicPartition, Long> ends =
        connection.cluster().offsets(Topics.data(), OffsetSpec.latest());
    LiveRuns live = new LiveRuns(connection, listener, cancellation);
    live.requireNoneStarting();
    RunCatalog catalog = new RunCatalog(connection, directory, listener);
    String firstKept = before == null ? "" : catalog.find(before).id();
    List<StoredRun> all = catalog.all();
    List<StoredRun> old = all.stream().takeWhile(run -> !run.id().equals(firstKept)).toList();
    live.requireNoneOf(old);
    List<Map<TopicPartition, Long>> keptStarts =
        all.stream()
            .skip(old.size())
            .filter(StoredRun::hasItsTopics)
            .map(run -> run.starts(Topics.data()))
            .toList();
    return PrunePlan.of(old.stream().map(StoredRun::id).toList(), keptStarts, extents(ends));
  }

  private Map<TopicPartition, PrunePlan.Extent> extents(Map<TopicPartition, Long> ends) {
    Map<TopicPartition, Long> sizes = DiskUse.of(connection.cluster()).byPartition();
    Map<TopicPartition, Long> starts =
        connection.cluster().offsets(Topics.data(), OffsetSpec.earliest());
    Map<TopicPartition, PrunePlan.Extent> extents = new HashMap<>();
    ends.forEach(
        (partition, end) ->
            extents.put(
                partition,
                new PrunePlan.Extent(
                    starts.getOrDefault(partition, 0L), end, sizes.getOrDefault(partition, 0L))));
    return extents;
  }

  /**
   * Marks the runs as pruned before it cuts, so that a reader never meets half a run unwarned. A
   * mark cannot be taken back, so it first makes sure that Kafka will allow the cuts.
   *
   * @return the bytes that were freed; empty if the brokers free them later
   */
  public OptionalLong carryOut(PrunePlan plan) {
    Cluster cluster = connection.cluster();
    RunEventLog events = connection.events();
    RecordDeletion deletion = new RecordDeletion(cluster, plan.cuts());
    deletion.requireAllowed();
    long used = DiskUse.of(cluster).bytes();
    for (String run : plan.runs()) {
      Set<Class<?>> kinds = events.status(run).events().keySet();
      events.announce(run, new Pruned());
      kinds.forEach(kind -> events.forget(run, kind));
    }
    deletion.carryOut();
    if (connection.hosting() == Connection.Hosting.EXTERNAL) {
      return OptionalLong.empty();
    }
    new SegmentRelease(cluster, directory, cancellation).free(plan.cuts());
    return OptionalLong.of(Math.max(0, used - DiskUse.of(cluster).bytes()));
  }
}
