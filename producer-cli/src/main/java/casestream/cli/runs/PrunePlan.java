package casestream.cli.runs;

import casestream.avro.Pruned;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Stop;
import casestream.cli.local.Connection;
import casestream.cli.publish.Offsets;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Which runs to delete, and where to cut. Kafka deletes only the start of a partition, so each is
 * cut where the earliest kept run begins.
 *
 * @param bytes about how much that frees; 0 if the cluster will not say
 */
public record PrunePlan(
    Connection connection, List<StoredRun> runs, Map<TopicPartition, Long> cuts, long bytes) {

  /** Plans to delete the runs older than {@code before}, or all. Refuses if one of them is live. */
  public static PrunePlan of(Connection connection, @Nullable String before) throws IOException {
    Cluster cluster = connection.cluster();
    // Taken before the list, so that a run which is opened meanwhile has its records beyond the
    // cuts.
    Map<TopicPartition, Long> ends = cluster.offsets(Topics.data(), OffsetSpec.latest());
    RunCatalog catalog = new RunCatalog(connection);
    String firstKept = before == null ? "" : catalog.find(before).id();
    List<StoredRun> all = catalog.all();
    List<StoredRun> doomed = all.stream().takeWhile(run -> !run.id().equals(firstKept)).toList();
    for (StoredRun run : doomed) {
      if (RunProgress.isLive(run)) {
        throw Stop.unfinished("run " + run.id() + " is live; wait for it, or cancel it first");
      }
    }
    Map<TopicPartition, Long> cuts = new HashMap<>(ends);
    for (StoredRun kept : all.subList(doomed.size(), all.size())) {
      if (Offsets.areCurrent(cluster, kept.opened().getStarts())) {
        kept.starts(Topics.data()).forEach((p, start) -> cuts.merge(p, start, Math::min));
      }
    }
    return new PrunePlan(connection, doomed, cuts, estimate(cluster, cuts, ends));
  }

  private static long estimate(
      Cluster cluster, Map<TopicPartition, Long> cuts, Map<TopicPartition, Long> ends) {
    Map<TopicPartition, Long> sizes = DiskUse.of(cluster).byPartition();
    double bytes = 0;
    for (var start : cluster.offsets(Topics.data(), OffsetSpec.earliest()).entrySet()) {
      long cut = cuts.getOrDefault(start.getKey(), 0L) - start.getValue();
      long held = ends.getOrDefault(start.getKey(), 0L) - start.getValue();
      bytes += cut <= 0 ? 0 : (double) sizes.getOrDefault(start.getKey(), 0L) * cut / held;
    }
    return Math.round(bytes);
  }

  /** Marks the runs as pruned before it cuts, so that none is ever half there without a word. */
  public void carryOut() {
    for (StoredRun run : runs) {
      Set<Class<?>> events = run.status().events().keySet();
      connection.board().announce(run.id(), new Pruned());
      events.forEach(kind -> connection.board().forget(run.id(), kind));
    }
    Map<TopicPartition, RecordsToDelete> deletions = new HashMap<>();
    cuts.forEach((partition, cut) -> deletions.put(partition, RecordsToDelete.beforeOffset(cut)));
    Cluster cluster = connection.cluster();
    cluster.await(cluster.admin().deleteRecords(deletions).all(), "delete records");
    if (connection.isEmbedded()) {
      new SegmentRelease(connection).free(cuts);
    }
  }
}
