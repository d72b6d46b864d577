package casestream.stream.worker;

import casestream.judge.results.ResultCache;
import casestream.problems.api.Problem;
import casestream.sandbox.Cancellation;
import casestream.stream.tasks.TrustedPrograms;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.ClusterListener;
import casestream.stream.topics.Right;
import casestream.stream.topics.RunEventLog;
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
import java.util.function.Consumer;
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
  private final ClusterListener listener;
  private final Cancellation cancellation;
  private final Membership membership;
  private final WorkerLog log;
  private final WorkerState state;
  private final ProgramSolver programs;
  private final KafkaStreams streams;
  private volatile @Nullable Throwable failure;

  /** What a worker is made from, whichever pool it joins. */
  public record Parts(
      Cluster cluster,
      RunEventLog events,
      List<Problem<?, ?>> problems,
      TrustedPrograms programs,
      ResultCache results,
      ClusterListener listener,
      Cancellation cancellation) {}

  /** The pool that a worker is in: a named one, or with no name one that is private to a run. */
  private record Membership(String group, @Nullable String pool, BatchFilter filter) {}

  private Worker(Parts parts, int threads, Membership membership, Consumer<String> info) {
    Right.READ.requireOn(List.of(Topics.CASES), parts.cluster);
    Right.WRITE.requireOn(Topics.outcomes(), parts.cluster);
    this.cluster = parts.cluster;
    this.listener = parts.listener;
    this.cancellation = parts.cancellation;
    this.membership = membership;
    Predicate<String> isOver = run -> parts.events.status(run).isOver();
    state = new WorkerState(processName(), isOver, WorkerSettings.BATCH_DEADLINE);
    log = new WorkerLog(info, listener::warning);
    BatchFilter wanted =
        (key, pool) ->
            membership.filter.takes(key, pool) && key.map(BatchKey::run).filter(isOver).isEmpty();
    ResultPolicy policy =
        membership.pool == null
            ? ResultPolicy.KEEP_ALL
            : new HandOver(cluster, membership.pool, state, log);
    programs =
        new ProgramSolver(parts.programs, new BlobTopic(cluster), parts.results, parts.problems);
    streams =
        new KafkaStreams(
            new SolverTopology(cluster.codecs(), state, policy)
                .build(wanted, parts.problems, programs),
            WorkerSettings.of(
                cluster.settings(),
                membership.group,
                state.worker(),
                threads,
                membership.pool != null));
    streams.setUncaughtExceptionHandler(this::onThreadDeath);
  }

  /** Joins a named pool, and solves what is addressed to it. It tells {@code info} what it does. */
  public static Worker join(Parts parts, int threads, String pool, Consumer<String> info) {
    Membership named = new Membership(Pools.groupOf(pool), pool, BatchFilter.pool(pool));
    Worker worker = new Worker(parts, threads, named, info);
    worker.streams.start();
    return worker;
  }

  /** Solves the {@code wanted} batches of one run, and reads nothing before {@code starts}. */
  public static Worker forRun(
      Parts parts,
      int threads,
      String run,
      Map<TopicPartition, Long> starts,
      Predicate<BatchKey> wanted) {
    String group = Pools.newGroupFor(run);
    // Streams cannot seek, so the new group is given its offsets before anyone joins it.
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    for (TopicPartition partition : parts.cluster.partitions(List.of(Topics.CASES))) {
      offsets.put(partition, new OffsetAndMetadata(starts.getOrDefault(partition, 0L)));
    }
    var seeded = parts.cluster.admin().alterConsumerGroupOffsets(group, offsets).all();
    BatchFilter filter =
        (key, pool) -> key.filter(k -> k.run().equals(run) && wanted.test(k)).isPresent();
    Worker worker = new Worker(parts, threads, new Membership(group, null, filter), message -> {});
    parts.cluster.await(seeded, "create the group " + group);
    worker.streams.start();
    return worker;
  }

  /** The name that this worker's results carry. */
  public String name() {
    return state.worker();
  }

  /** Whether it has joined its pool and has its share of the partitions. */
  public boolean isRunning() {
    return streams.state() == KafkaStreams.State.RUNNING;
  }

  /** Its threads with their partitions; none until it is running. */
  public List<PoolThread> threads() {
    return !isRunning()
        ? List.of()
        : streams.metadataForLocalThreads().stream()
            .map(
                thread ->
                    PoolThread.of(
                        name(),
                        thread.activeTasks().stream().flatMap(t -> t.topicPartitions().stream())))
            .toList();
  }

  /** To be called often. Throws if the worker has died. */
  public void check() {
    log.summariseIfDue();
    Throwable cause = failure;
    if (cause != null) {
      cancellation.check();
      throw new ClusterException("the worker stopped", cause);
    }
  }

  private StreamThreadExceptionResponse onThreadDeath(Throwable fault) {
    for (Throwable cause = fault; cause != null && !state.isStopping(); cause = cause.getCause()) {
      if (cause instanceof RetriableException) {
        listener.waiting("a worker thread starts again after: " + cause.getMessage());
        return StreamThreadExceptionResponse.REPLACE_THREAD;
      }
    }
    failure = fault;
    return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
  }

  @Override
  public void close() {
    state.stop();
    // Without leaving, the pool would wait out the session timeout before it takes over.
    streams.close(
        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
            .withTimeout(CLOSE_LIMIT));
    programs.close();
    if (membership.pool == null) {
      try {
        cluster
            .admin()
            .deleteConsumerGroups(List.of(membership.group))
            .all()
            .get(2, TimeUnit.SECONDS);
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
