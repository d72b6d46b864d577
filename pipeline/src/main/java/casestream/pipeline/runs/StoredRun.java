package casestream.pipeline.runs;

import casestream.avro.Cancelled;
import casestream.avro.CaseBatch;
import casestream.avro.Done;
import casestream.avro.Opened;
import casestream.avro.Recipe;
import casestream.avro.Reopened;
import casestream.avro.ResultBatch;
import casestream.avro.Task;
import casestream.avro.TopicOffsets;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.TextStore;
import casestream.stream.topics.TopicScan;
import casestream.stream.topics.Topics;
import casestream.stream.worker.PoolThread;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;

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

  /** Whether a run's cases can be made again, but not the cuts between its batches. */
  public static boolean isCutByTime(RunStatus run) {
    return run.opened().map(Opened::getRecipe).map(Recipe::getTask).isPresent();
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

  /** False only if it is known that no worker would solve the run. */
  public boolean mayHaveWorkers() {
    return !isOnOwnBroker()
        && (!poolMembers().isEmpty() || (Pools.isNamed(pool()) && !poolThreads().isEmpty()));
  }

  /** The threads of its named pool. To a user who may not see them, each partition has one. */
  public List<PoolThread> poolThreads() {
    try {
      return Pools.threads(connection.cluster(), pool());
    } catch (ClusterException e) {
      if (!(e.getCause() instanceof AuthorizationException)) {
        throw e;
      }
      return connection.cluster().partitions(List.of(Topics.CASES)).stream()
          .map(partition -> new PoolThread("", List.of(partition.partition())))
          .toList();
    }
  }

  /** Where the run starts in each partition of these topics. */
  public Map<TopicPartition, Long> starts(List<String> topics) {
    return Offsets.fromStored(connection.cluster(), opened.getStarts(), topics);
  }

  Connection connection() {
    return connection;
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
    return readResults(result -> {});
  }

  /** The same, and shows each result to {@code arrivals} as it comes, in order or not. */
  public RunReader<ResultBatch> readResults(Consumer<ResultBatch> arrivals) {
    return RunReader.ofResults(this, connection.cluster(), spillFolder, arrivals);
  }

  /** Whether a result's outcome was set aside when the run was resumed. */
  boolean isSuperseded(ConsumerRecord<?, ?> record, ResultBatch result) {
    return UnsolvedBatchException.dependsOnWorker(result.getOutcome())
        && status().reopened().filter(at -> Offsets.isBefore(record, at.getEnds())).isPresent();
  }

  /** The keys of the batches that are stored now. */
  public Set<BatchKey> storedBatches() throws IOException {
    Set<BatchKey> keys = new HashSet<>();
    scan(List.of(Topics.CASES), (key, record) -> keys.add(key));
    return keys;
  }

  /** Which of its results are stored now. */
  public ResultIndex indexResults() throws IOException {
    ResultIndex index = new ResultIndex(this);
    scan(Topics.results(), index::add);
    return index;
  }

  /** Visits the run's records that these topics hold now, copies too. */
  void scan(List<String> topics, BiConsumer<BatchKey, ConsumerRecord<byte[], byte[]>> visitor)
      throws IOException {
    TopicScan.forEach(
        connection.cluster(),
        starts(topics),
        record ->
            BatchKey.parse(record.key())
                .filter(key -> key.run().equals(id))
                .ifPresent(key -> visitor.accept(key, record)));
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

  /** Says that the run was collected, as far as anybody will need it. */
  public void markDone(long cases) {
    announce(new Done(cases, List.of(), null, resultEnds()));
  }

  private List<TopicOffsets> resultEnds() {
    Cluster cluster = connection.cluster();
    return Offsets.toStored(cluster, cluster.offsets(Topics.results(), OffsetSpec.latest()));
  }

  /** Has the run's missing and unsolved batches wanted again, and stops an earlier publisher. */
  public void reopen() {
    announce(new Reopened(resultEnds()));
    // Or the event might be read back after the next Done, and undo that for a moment.
    catchUp();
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
