package casestream.pipeline.runs;

import casestream.avro.Done;
import casestream.avro.FileSlice;
import casestream.avro.Opened;
import casestream.avro.ResultBatch;
import casestream.avro.TopicOffsets;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
   * The same answer for most runs without reading. Offsets only grow, so records were lost only if
   * a results topic has been seen shorter since the run was done: now, or by a run that opened.
   *
   * @param ends of the results topics now
   */
  static boolean affect(StoredRun run, Map<TopicPartition, Long> ends) throws IOException {
    RunStatus status = run.status();
    Cluster cluster = run.connection().cluster();
    List<TopicOffsets> noted = status.done().map(Done::getEnds).orElse(List.of());
    Map<TopicPartition, Long> then = Offsets.fromStored(cluster, noted, Topics.results());
    Optional<Map<TopicPartition, Long>> next =
        run.connection().events().all().stream()
            .filter(other -> other.timeOf(Opened.class) > status.timeOf(Done.class))
            .flatMap(other -> other.opened().stream())
            .map(opened -> Offsets.fromStored(cluster, opened.getStarts(), Topics.results()))
            .filter(starts -> isShorter(starts, then))
            .findAny();
    return (isShorter(ends, then) || next.isPresent()) && run.hasItsTopics() && affect(run);
  }

  private static boolean isShorter(
      Map<TopicPartition, Long> later, Map<TopicPartition, Long> then) {
    return then.entrySet().stream()
        .anyMatch(end -> later.getOrDefault(end.getKey(), 0L) < end.getValue());
  }
}
