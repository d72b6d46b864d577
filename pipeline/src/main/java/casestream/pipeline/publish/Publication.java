package casestream.pipeline.publish;

import casestream.avro.BlobRef;
import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Opened;
import casestream.avro.ProgramRef;
import casestream.avro.Recipe;
import casestream.avro.Reopened;
import casestream.avro.Sealed;
import casestream.avro.StoredRoster;
import casestream.avro.Task;
import casestream.avro.TopicOffsets;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.EndedRuns;
import casestream.pipeline.runs.Offsets;
import casestream.pipeline.runs.ResultIndex;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredCuts;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.TextStore;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Pools;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.jspecify.annotations.Nullable;

/** The writing side of one run: its batches, and then its seal. */
public final class Publication implements BatchSink, AutoCloseable {
  private final Cluster cluster;
  private final RunEventLog events;
  private final Cancellation cancellation;
  private final String run;
  private final Dispatch dispatch;
  private final long reopenedAt;
  private final AtomicLong cases = new AtomicLong();
  private final Heartbeat heartbeat;
  private final Map<CharSequence, Long> batchesByLane = new HashMap<>();
  private final List<String> inputErrors = new ArrayList<>();
  private final Map<String, BlobRef> programsByHash = new ConcurrentHashMap<>();
  private List<TopicOffsets> starts = List.of();
  private @Nullable StoredRoster roster;
  private OutputNames outputNames = OutputNames.OUT;
  private volatile long expectedCases;
  private volatile boolean hasFullBatch;
  private volatile boolean mayWait = true;
  private volatile boolean abandoned;

  private Publication(
      Connection connection,
      Cancellation cancellation,
      String run,
      String pool,
      Dispatch.Earlier earlier) {
    this.cluster = connection.cluster();
    this.events = connection.events();
    this.cancellation = cancellation;
    this.run = run;
    this.dispatch = new Dispatch(cluster, run, pool, earlier);
    this.reopenedAt = events.status(run).timeOf(Reopened.class);
    this.heartbeat = new Heartbeat(events, run, cases::get);
  }

  /** An id for a new run. */
  public static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 10);
  }

  /**
   * Notes where a new run will start. With no pool, it is private to the caller. Its heartbeat
   * comes first, so that no prune cuts beyond that start unawares.
   */
  public static Publication prepare(
      Connection connection, String run, @Nullable String pool, Cancellation cancellation) {
    Publication publication =
        new Publication(
            connection,
            cancellation,
            run,
            pool == null ? Pools.privateTo(run) : pool,
            Dispatch.Earlier.nothing());
    Cluster cluster = connection.cluster();
    publication.starts =
        Offsets.toStored(cluster, cluster.offsets(Topics.data(), OffsetSpec.latest()));
    return publication;
  }

  /**
   * Continues a run, and sends only the missing batches. Programs are left to the caller's worker.
   */
  public static Publication resume(
      Connection connection, StoredRun run, ResultIndex solved, Cancellation cancellation)
      throws IOException {
    boolean isCutByTime = StoredRun.isCutByTime(run.status());
    StoredCuts cuts = isCutByTime ? StoredCuts.of(run) : StoredCuts.none();
    var earlier = new Dispatch.Earlier(cuts, run.storedBatches(), solved::isSettled);
    String pool = isCutByTime ? Pools.privateTo(run.id()) : run.pool();
    Publication publication = new Publication(connection, cancellation, run.id(), pool, earlier);
    publication.expect(run.knownCases());
    return publication;
  }

  public Dispatch dispatch() {
    return dispatch;
  }

  /** Says which programs the run judges on a package. This comes before {@link #open}. */
  public void setRoster(StoredRoster roster) {
    this.roster = roster;
  }

  /** Says what the run's answer files are called. This comes before {@link #open}. */
  public void setOutputNames(OutputNames names) {
    outputNames = names;
  }

  /** Makes the run known. This comes before its first batch. */
  public StoredRun open(RunCatalog catalog, RunKind kind, @Nullable Recipe recipe)
      throws IOException {
    if (recipe != null) {
      expect(recipe.getCount());
    }
    return catalog.open(
        run,
        new Opened(
            kind.command(),
            dispatch.pool(),
            starts,
            recipe,
            roster,
            outputNames == OutputNames.ANS));
  }

  @Override
  public String run() {
    return run;
  }

  /** Where the run's long texts go. */
  public TextStore texts() {
    return new BlobTopic(cluster);
  }

  /** Stores a program with the run, once, under the name that its results will carry. */
  public ProgramRef store(String name, Program program) throws IOException {
    BlobRef stored = programsByHash.get(program.hash());
    if (stored == null) {
      stored = texts().putBlob(run, new ByteArrayInputStream(program.bundle()));
      programsByHash.put(program.hash(), stored);
    }
    return new ProgramRef(name, stored);
  }

  /** Stores each program under its own name. */
  public Map<Role, ProgramRef> store(Map<Role, Program> programs) throws IOException {
    Map<Role, ProgramRef> refs = new EnumMap<>(Role.class);
    for (Map.Entry<Role, Program> entry : programs.entrySet()) {
      refs.put(entry.getKey(), store(entry.getValue().name(), entry.getValue()));
    }
    return refs;
  }

  /** How many cases have been sent so far. */
  public long cases() {
    return cases.get();
  }

  /** The errors that files have ended with. To be read once publishing is over. */
  public List<String> inputErrors() {
    return inputErrors;
  }

  /** Whether some lane has needed more than one batch. */
  public boolean hasFullBatch() {
    return hasFullBatch;
  }

  /** Says how many cases the run will have, as far as its feed knows. */
  public void expect(long count) {
    expectedCases = count;
  }

  /** How many cases the run is known to have; empty if a paced feed has not said. */
  public OptionalLong knownCases() {
    return dispatch.isPaced() && expectedCases == 0
        ? OptionalLong.empty()
        : OptionalLong.of(Math.max(expectedCases, cases.get()));
  }

  /** Sends all that a feed gives, and seals the run. */
  public void publish(Feed feed) throws IOException {
    try (heartbeat) {
      feed.publish(this);
      dispatch.flush();
      events.announce(run, new Sealed(cases.get(), batchesByLane));
      heartbeat.endSilently();
    }
  }

  @Override
  public IntUnaryOperator sizes(Task task, BatchSizes bounds) {
    return sequence -> dispatch.size(task, bounds, sequence, cases.get(), expectedCases);
  }

  @Override
  public void send(CaseBatch batch) {
    check();
    if (batch.getLanes() == null) {
      hasFullBatch = true;
    }
    BatchKey key = BatchKey.of(batch).orElseThrow();
    dispatch.send(key, batch, this);
    batchesByLane.merge(key.lane(), 1L, Long::sum);
    for (FileSlice slice : batch.getFiles()) {
      cases.addAndGet(slice.getCases());
      if (slice.getEnd() != null && slice.getEnd().getError() != null) {
        inputErrors.add(slice.getEnd().getError().toString());
      }
    }
  }

  /** Says that no more results will be read, so that a feed which waits for some gives up. */
  public void stopWaiting() {
    mayWait = false;
    dispatch.release();
  }

  @Override
  public void pause(long millis) {
    if (!mayWait) {
      throw new CancellationException("the results that the feed waits for will not come");
    }
    BatchSink.super.pause(millis);
  }

  /** Makes the feed's thread stop at its next batch, with the run left unsealed. */
  public void abandon() {
    abandoned = true;
  }

  @Override
  public void check() {
    cancellation.check();
    RunStatus status = events.status(run);
    EndedRuns.requireWanted(status);
    if (abandoned) {
      throw new CancellationException("the run was abandoned");
    }
    // Two publishers that go by time would cut the same cases differently.
    if (status.timeOf(Reopened.class) != reopenedAt && StoredRun.isCutByTime(status)) {
      heartbeat.endSilently();
      throw new UnfinishedException("another command has resumed run " + run + ", and finishes it");
    }
  }

  /** Stops the heartbeat of a run that was never published. */
  @Override
  public void close() {
    heartbeat.close();
  }
}
