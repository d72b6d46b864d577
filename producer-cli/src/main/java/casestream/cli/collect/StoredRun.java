package casestream.cli.collect;

import casestream.avro.CaseBatch;
import casestream.avro.Opened;
import casestream.avro.Task;
import casestream.cli.local.Connection;
import casestream.cli.publish.Offsets;
import casestream.stream.topics.RunStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;

/** A run that has been opened on a cluster. */
public record StoredRun(Connection connection, String id, Opened opened) {
  /** The command of a run that another producer published. */
  public static final String FOREIGN = "foreign";

  /** What is known of the run now. */
  public RunStatus status() {
    return connection.board().status(id);
  }

  /** The command that made it. */
  public String command() {
    return opened.getCommand().toString();
  }

  public String pool() {
    return opened.getPool().toString();
  }

  /** Whether another producer published it, which sends no heartbeats and seals nothing. */
  public boolean isForeign() {
    return command().equals(FOREIGN);
  }

  /** Whether its command always runs programs. Others may too. */
  boolean bringsPrograms() {
    return command().equals("stress") || command().equals("judge");
  }

  /** Whether its result depends on a package or on another run, which are not stored with it. */
  public boolean endsInComparison() {
    return command().equals("judge") || command().equals("replay");
  }

  /** Where the run starts in each partition of these topics. */
  public Map<TopicPartition, Long> starts(List<String> topics) {
    return Offsets.fromStored(connection.cluster(), opened.getStarts(), topics);
  }

  /** The task of its first batch, if it runs programs. */
  public Optional<Task> firstTask() throws IOException {
    if (opened.getRecipe() != null) {
      return Optional.ofNullable(opened.getRecipe().getTask());
    }
    try (RunReader<CaseBatch> batches = RunReader.ofCases(this)) {
      return Optional.ofNullable(batches.nextStored()).map(CaseBatch::getTask);
    }
  }

  /** How many cases it is known to have so far. */
  public long knownCases() {
    RunStatus status = status();
    if (status.sealed().isPresent()) {
      return status.sealed().get().getCases();
    }
    if (opened.getRecipe() != null) {
      return opened.getRecipe().getCount();
    }
    return status.alive().map(alive -> alive.getCases()).orElse(0L);
  }
}
