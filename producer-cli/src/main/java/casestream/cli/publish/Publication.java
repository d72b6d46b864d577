package casestream.cli.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Opened;
import casestream.avro.Recipe;
import casestream.avro.Sealed;
import casestream.avro.TopicOffsets;
import casestream.cli.local.Connection;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.Outbox;
import casestream.stream.topics.Topics;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** The writing side of one run: opened first, then its batches, then sealed. */
public final class Publication {
  private final Connection connection;
  private final String run;
  private final String pool;
  private final List<TopicOffsets> starts;
  private final Predicate<BatchKey> alreadyStored;
  private final Outbox outbox;
  private final Map<CharSequence, Long> batchesByLane = new HashMap<>();
  private final AtomicLong cases = new AtomicLong();
  private final List<String> inputErrors = new ArrayList<>();
  private long batches;
  private volatile boolean hasFullBatch;
  private volatile boolean abandoned;

  private Publication(
      Connection connection,
      String run,
      String pool,
      List<TopicOffsets> starts,
      Predicate<BatchKey> alreadyStored) {
    this.connection = connection;
    this.run = run;
    this.pool = pool;
    this.starts = starts;
    this.alreadyStored = alreadyStored;
    this.outbox = new Outbox(connection.cluster());
  }

  /** Names a new run and notes where it will start. With no pool, it is private to the caller. */
  public static Publication prepare(Connection connection, @Nullable String pool) {
    Cluster cluster = connection.cluster();
    String run = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 10);
    var starts = Offsets.toStored(cluster, cluster.offsets(Topics.data(), OffsetSpec.latest()));
    return new Publication(
        connection, run, pool == null ? Pools.privateTo(run) : pool, starts, key -> false);
  }

  /** Continues a run whose feed gives the same batches again, and sends only the missing ones. */
  public static Publication resume(
      Connection connection, String run, Opened opened, Predicate<BatchKey> alreadyStored) {
    return new Publication(
        connection, run, opened.getPool().toString(), opened.getStarts(), alreadyStored);
  }

  /** Makes the run known, as this user's latest. */
  public Opened open(String command, @Nullable Recipe recipe) throws IOException {
    Opened opened = new Opened(command, pool, starts, recipe);
    connection.board().announce(run, opened);
    connection.directory().remember(run);
    return opened;
  }

  public String run() {
    return run;
  }

  public Connection connection() {
    return connection;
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
    try (Heartbeat heartbeat = new Heartbeat(connection, run, cases::get)) {
      feed.publish(this);
      outbox.flush();
      connection.board().announce(run, new Sealed(cases.get(), batchesByLane));
      heartbeat.markSealed();
    }
  }

  /** Sends one batch. Batches of a lane are given in order. */
  public void send(CaseBatch batch) {
    checkpoint();
    Cluster cluster = connection.cluster();
    BatchKey key = BatchKey.of(batch).orElseThrow();
    if (!alreadyStored.test(key)) {
      // Dealt out in turn, so that the workers' shares are even and finish together.
      int partitions = cluster.describe(Topics.CASES).partitions().size();
      int partition = Math.floorMod(run.hashCode() + batches, partitions);
      byte[] value = cluster.wire().cases().encode(Topics.CASES, batch);
      var record = new ProducerRecord<>(Topics.CASES, partition, key.bytes(), value);
      record.headers().add(Topics.POOL_HEADER, pool.getBytes(UTF_8));
      outbox.send(record);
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

  /** Throws if the feed should stop. */
  public void checkpoint() {
    connection.terminal().checkpoint();
    RunEnds.requireWanted(connection.board().status(run));
    if (abandoned) {
      throw new CancellationException("the run was abandoned");
    }
  }
}
