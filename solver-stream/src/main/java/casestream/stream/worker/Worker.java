package casestream.stream.worker;

import casestream.problems.Problem;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Blobs;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.RunBoard;
import casestream.stream.topics.Topics;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;

/** One running copy of the topology, in a named pool or in a pool private to one run. */
public final class Worker implements AutoCloseable {
  private static final Duration CLOSE_LIMIT = Duration.ofSeconds(10);

  private final Cluster cluster;
  private final String group;
  private final boolean ownsGroup;
  private final Shift shift;
  private final ProgramSolver programs;
  private final KafkaStreams streams;
  private volatile @Nullable Throwable failure;

  /** What a worker is made from, whichever pool it joins. */
  public record Setup(
      Cluster cluster,
      RunBoard board,
      List<Problem<?, ?>> problems,
      Toolbox toolbox,
      int threads) {}

  private Worker(Setup setup, String group, boolean ownsGroup, Assignment assignment) {
    this.cluster = setup.cluster;
    this.group = group;
    this.ownsGroup = ownsGroup;
    Predicate<String> isOver = run -> setup.board.status(run).isOver();
    shift = new Shift(processName(), isOver, WorkerSettings.BATCH_DEADLINE);
    Assignment wanted =
        (key, pool) ->
            assignment.takes(key, pool) && key.map(BatchKey::run).filter(isOver).isEmpty();
    programs = new ProgramSolver(setup.toolbox, new Blobs(cluster), setup.problems);
    streams =
        new KafkaStreams(
            new SolverTopology(cluster.wire(), shift).build(wanted, setup.problems, programs),
            WorkerSettings.of(cluster.settings(), group, shift.worker(), setup.threads));
    streams.setUncaughtExceptionHandler(this::onThreadDeath);
  }

  /** Joins a named pool, and solves what is addressed to it. */
  public static Worker join(Setup setup, String pool) {
    Worker worker = new Worker(setup, Pools.groupOf(pool), false, Assignment.pool(pool));
    worker.streams.start();
    return worker;
  }

  /** Solves the {@code wanted} batches of one run, and reads nothing before {@code starts}. */
  public static Worker forRun(
      Setup setup, String run, Map<TopicPartition, Long> starts, Predicate<BatchKey> wanted) {
    String group = Pools.newGroupFor(run);
    // Streams cannot seek, so the new group is given its offsets before anyone joins it.
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    for (TopicPartition partition : setup.cluster.partitions(List.of(Topics.CASES))) {
      offsets.put(partition, new OffsetAndMetadata(starts.getOrDefault(partition, 0L)));
    }
    var seeded = setup.cluster.admin().alterConsumerGroupOffsets(group, offsets).all();
    Assignment assignment =
        (key, pool) -> key.filter(k -> k.run().equals(run) && wanted.test(k)).isPresent();
    Worker worker = new Worker(setup, group, true, assignment);
    setup.cluster.await(seeded, "create the group " + group);
    worker.streams.start();
    return worker;
  }

  /** The name that this worker's results carry. */
  public String name() {
    return shift.worker();
  }

  /** Whether it has joined its pool and has its share of the partitions. */
  public boolean isRunning() {
    return streams.state() == KafkaStreams.State.RUNNING;
  }

  /** Throws if the worker has died. */
  public void check() {
    Throwable cause = failure;
    if (cause != null) {
      cluster.waiting().checkpoint();
      throw new ClusterException("the worker stopped", cause);
    }
  }

  private StreamThreadExceptionResponse onThreadDeath(Throwable fault) {
    for (Throwable cause = fault; cause != null && !shift.isEnding(); cause = cause.getCause()) {
      if (cause instanceof RetriableException) {
        cluster.waiting().notice("a worker thread starts again after: " + cause.getMessage());
        return StreamThreadExceptionResponse.REPLACE_THREAD;
      }
    }
    failure = fault;
    return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
  }

  @Override
  public void close() {
    shift.end();
    // Without leaving, the pool would wait out the session timeout before it takes over.
    streams.close(
        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
            .withTimeout(CLOSE_LIMIT));
    programs.close();
    if (ownsGroup) {
      try {
        cluster.admin().deleteConsumerGroups(List.of(group)).all().get(2, TimeUnit.SECONDS);
      } catch (ExecutionException | TimeoutException e) {
        // The broker expires a group that nobody uses.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static String processName() {
    String host;
    try {
      host = InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      host = "localhost";
    }
    return host + "-" + ProcessHandle.current().pid();
  }
}
