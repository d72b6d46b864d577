package casestream.pipeline.runs;

import casestream.avro.Done;
import casestream.avro.FileSlice;
import casestream.avro.ResultBatch;
import casestream.avro.TopicOffsets;
import casestream.pipeline.files.DataDirectory;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** Finds the runs that were done, and whose last results a power cut has taken. */
public final class LostResults {
  private LostResults() {}

  /** Whether a run is marked as done and lacks a result that it had then. It reads the results. */
  public static boolean affect(StoredRun run) throws IOException {
    Optional<Done> done = run.status().done();
    if (done.isEmpty()) {
      return false;
    }
    try (RunReader<ResultBatch> reader = run.readResults()) {
      long cases = 0;
      for (ResultBatch next = reader.nextStored(); next != null; next = reader.nextStored()) {
        cases += next.getFiles().stream().mapToLong(FileSlice::getCases).sum();
        if (run.kind().mayEndEarly() && cases >= done.get().getCases()) {
          return false;
        }
      }
      return !reader.isWhole();
    }
  }

  /**
   * Reopens the runs that have lost results, after a crash of the broker. Most runs need not be
   * read: the results topics still reach as far as when they were done.
   *
   * @param isLossKnown whether to read the runs of earlier releases, which do not say how far that
   *     is
   */
  public static void reopenRuns(Connection connection, DataDirectory directory, boolean isLossKnown)
      throws IOException {
    Cluster cluster = connection.cluster();
    Map<TopicPartition, Long> ends = cluster.offsets(Topics.results(), OffsetSpec.latest());
    connection.events().catchUp();
    for (RunStatus status : connection.events().all()) {
      if (status.done().isEmpty() || status.opened().isEmpty() || status.isPruned()) {
        continue;
      }
      List<TopicOffsets> noted = status.done().get().getEnds();
      boolean isSuspect =
          noted.isEmpty()
              ? isLossKnown
              : Offsets.fromStored(cluster, noted, Topics.results()).entrySet().stream()
                  .anyMatch(then -> ends.getOrDefault(then.getKey(), 0L) < then.getValue());
      StoredRun run =
          new StoredRun(connection, directory.spillFolder(), status.id(), status.opened().get());
      if (isSuspect && run.hasItsTopics() && affect(run)) {
        run.reopen();
      }
    }
  }
}
