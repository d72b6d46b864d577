package casestream.pipeline.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.BlobRef;
import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Opened;
import casestream.avro.ProgramRef;
import casestream.avro.Recipe;
import casestream.avro.Sealed;
import casestream.avro.StoredRoster;
import casestream.avro.TopicOffsets;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.EndedRuns;
import casestream.pipeline.runs.Offsets;
import casestream.pipeline.runs.RunCatalog;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredRun;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.BlobTopic;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RecordSender;
import casestream.stream.topics.RunEventLog;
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
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** The writing side of one run: its batches, and then its seal. */
public final class Publication implements BatchSink {
  private final Cluster cluster;
  private final RunEventLog events;
  private final Cancellation cancellation;
  private final String run;
  private final String pool;
  private final List<TopicOffsets> starts;
  private final Predicate<BatchKey> alreadyStored;
  private final RecordSender sender;
  private final Map<CharSequence, Long> batchesByLane = new HashMap<>();
  private final AtomicLong cases = new AtomicLong();
  private final List<String> inputErrors = new ArrayList<>();
  private @Nullable StoredRoster roster;
  private OutputNames outputNames = OutputNames.OUT;
  private final Map<String, BlobRef> programsByHash = new ConcurrentHashMap<>();
  private long batches;
  private volatile boolean hasFullBatch;
  private volatile boolean abandoned;

  private Publication(
      Connection connection,
      Cancellation cancellation,
      String run,
      String pool,
      List<TopicOffsets> starts,
      Predicate<BatchKey> alreadyStored) {
    this.cluster = connection.cluster();
    this.events = connection.events();
    this.cancellation = cancellation;
    this.run = run;
    this.pool = pool;
    this.starts = starts;
    this.alreadyStored = alreadyStored;
    this.sender = new RecordSender(cluster);
  }

  /** An id for a new run. */
  public static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 10);
  }

  /** Notes where a new run will start. With no pool, it is private to the caller. */
  public static Publication prepare(
      Connection connection, String run, @Nullable String pool, Cancellation cancellation) {
    Cluster cluster = connection.cluster();
    var starts = Offsets.toStored(cluster, cluster.offsets(Topics.data(), OffsetSpec.latest()));
    return new Publication(
        connection,
        cancellation,
        run,
        pool == null ? Pools.privateTo(run) : pool,
        starts,
        key -> false);
  }

  /** Continues a run whose feed gives the same batches again, and sends only the missing ones. */
  public static Publication resume(
      Connection connection,
      StoredRun run,
      Predicate<BatchKey> alreadyStored,
      Cancellation cancellation) {
    return new Publication(
        connection, cancellation, run.id(), run.pool(), run.opened().getStarts(), alreadyStored);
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
    return catalog.open(
        run,
        new Opened(kind.command(), pool, starts, recipe, roster, outputNames == OutputNames.ANS));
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

  /** Sends all that a feed gives, and seals the run. */
  public void publish(Feed feed) throws IOException {
    try (Heartbeat heartbeat = new Heartbeat(events, run, cases::get)) {
      feed.publish(this);
      sender.flush();
      events.announce(run, new Sealed(cases.get(), batchesByLane));
      heartbeat.markSealed();
    }
  }

  @Override
  public void send(CaseBatch batch) {
    check();
    BatchKey key = BatchKey.of(batch).orElseThrow();
    if (!alreadyStored.test(key)) {
      // Partitions are taken in turn, so that the workers' shares are even and finish together.
      int partitions = cluster.describe(Topics.CASES).partitions().size();
      int partition = Math.floorMod(run.hashCode() + batches, partitions);
      byte[] value = cluster.codecs().cases().encode(Topics.CASES, batch);
      var record = new ProducerRecord<>(Topics.CASES, partition, key.bytes(), value);
      record.headers().add(Topics.POOL_HEADER, pool.getBytes(UTF_8));
      sender.send(record);
    }
    batchesByLane.merge(key.lane(), 1L, Long::sum);
    for (FileSlice slice : batch.getFiles()) {
      cases.addAndGet(slice.getCases());
      if (slice.getEnd() != null && slice.getEnd().getError() != null) {
        inputErrors.add(slice.getEnd().getError().toString());
      }
    }
    batches++;
    if (batch.getLanes() == null) {
      hasFullBatch = true;
    }
  }

  /** Makes the feed's thread stop at its next batch, with the run left unsealed. */
  public void abandon() {
    abandoned = true;
  }

  @Override
  public void check() {
    cancellation.check();
    EndedRuns.requireWanted(events.status(run));
    if (abandoned) {
      throw new CancellationException("the run was abandoned");
    }
  }
}
