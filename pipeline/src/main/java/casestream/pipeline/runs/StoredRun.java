package casestream.pipeline.runs;

import casestream.avro.Cancelled;
import casestream.avro.CaseBatch;
import casestream.avro.Opened;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.TextStore;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.TopicPartition;

/** A run that has been opened on a cluster. A {@link RunCatalog} gives these out. */
public final class StoredRun {
  private final Connection connection;
  private final Path spillFolder;
  private final String id;
  private final Opened opened;

  StoredRun(Connection connection, Path spillFolder, String id, Opened opened) {
    this.connection = connection;
    this.spillFolder = spillFolder;
    this.id = id;
    this.opened = opened;
  }

  public String id() {
    return id;
  }

  public Opened opened() {
    return opened;
  }

  /** What is known of the run now. */
  public RunStatus status() {
    return connection.events().status(id);
  }

  /** Returns once {@link #status} knows every event that was written before this call. */
  public void catchUp() {
    connection.events().catchUp();
  }

  /** The command that made it, as it is stored. */
  public String command() {
    return opened.getCommand().toString();
  }

  public RunKind kind() {
    return RunKind.of(command());
  }

  public boolean isForeign() {
    return kind() == RunKind.FOREIGN;
  }

  public String pool() {
    return opened.getPool().toString();
  }

  /** Whether the broker runs in this process, so that no other one can publish or solve the run. */
  public boolean isOnOwnBroker() {
    return connection.hosting() == Connection.Hosting.THIS_PROCESS;
  }

  /** The workers that the broker lists as members of the run's pool. */
  public Set<String> poolMembers() {
    return Pools.workers(connection.cluster(), id, pool());
  }

  /** Where the run starts in each partition of these topics. */
  public Map<TopicPartition, Long> starts(List<String> topics) {
    return Offsets.fromStored(connection.cluster(), opened.getStarts(), topics);
  }

  /** False if a topic has been deleted and made again since the run began. */
  public boolean hasItsTopics() {
    return Offsets.areCurrent(connection.cluster(), opened.getStarts());
  }

  /** Reads the run's batches of cases. The caller closes the reader. */
  public RunReader<CaseBatch> readCases() {
    return RunReader.ofCases(this, connection.cluster(), spillFolder);
  }

  /** Reads the run's results. The caller closes the reader. */
  public RunReader<ResultBatch> readResults() {
    return RunReader.ofResults(this, connection.cluster(), spillFolder);
  }

  /** Which of its batches are stored now. */
  public BatchIndex indexCases() throws IOException {
    return BatchIndex.scan(connection.cluster(), id, starts(List.of(Topics.CASES)));
  }

  /** Which of its results are stored now. */
  public BatchIndex indexResults() throws IOException {
    return BatchIndex.scan(connection.cluster(), id, starts(Topics.results()));
  }

  /** Where its long texts and its programs are kept. */
  public TextStore texts() {
    return new BlobTopic(connection.cluster());
  }

  /** The task of its first batch, if it runs programs. */
  public Optional<Task> firstTask() throws IOException {
    if (opened.getRecipe() != null) {
      return Optional.ofNullable(opened.getRecipe().getTask());
    }
    try (RunReader<CaseBatch> batches = readCases()) {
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

  /** Stores an event of this run, and returns once it is acknowledged. */
  public void announce(SpecificRecord event) {
    connection.events().announce(id, event);
  }

  /** Cancels the run unless it is done, and returns its state after that. */
  public RunState cancel() throws IOException {
    if (RunProgress.stateOf(this) == RunState.DONE) {
      return RunState.DONE;
    }
    announce(new Cancelled());
    return RunState.CANCELLED;
  }
}
