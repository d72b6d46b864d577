package casestream.pipeline.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.avro.Task;
import casestream.pipeline.runs.StoredCuts;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RecordSender;
import casestream.stream.topics.Topics;
import casestream.stream.worker.PoolThread;
import casestream.stream.worker.Pools;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Decides how large each batch of a run is, and when, where and to which pool it is sent. */
public final class Dispatch {
  /** Few records are quick to store, so what follows the end of a run goes in about this many. */
  private static final int BATCHES_AFTER_THE_END = 250;

  /** A replay sends those to a pool, so none takes longer than this many ordinary ones. */
  private static final int LONGEST_AFTER_THE_END = 8;

  private final Cluster cluster;
  private final RecordSender sender;
  private final String run;
  private final String pool;
  private final Earlier earlier;
  private @Nullable Pacer pacer;
  private long turn;
  private long unwantedBatches;
  private volatile boolean isWanted = true;

  /** What earlier publishers and workers of the run have stored. */
  record Earlier(StoredCuts cuts, Set<BatchKey> batches, Predicate<BatchKey> isSolved) {
    static Earlier nothing() {
      return new Earlier(StoredCuts.none(), Set.of(), key -> false);
    }
  }

  Dispatch(Cluster cluster, String run, String pool, Earlier earlier) {
    this.cluster = cluster;
    this.sender = new RecordSender(cluster);
    this.run = run;
    this.pool = pool;
    this.earlier = earlier;
    this.turn = run.hashCode();
  }

  String pool() {
    return pool;
  }

  /** Where an earlier publisher of the run has cut its cases. */
  public StoredCuts storedCuts() {
    return earlier.cuts;
  }

  /**
   * Has batches sent only as these threads need them. The caller shows the results to the pacer.
   * This comes before the first batch.
   */
  public Pacer pace(Supplier<List<PoolThread>> threads) {
    pacer = new Pacer(threads, Pools.isNamed(pool), partitions(), run.hashCode() & 0xffff);
    return pacer;
  }

  boolean isPaced() {
    return pacer != null;
  }

  /** The most cases for the batch that starts after {@code offset} of a run's {@code total}. */
  int size(Task task, BatchSizes bounds, int sequence, long offset, long total) {
    int most = bounds.most().applyAsInt(sequence);
    OptionalInt fitting = earlier.cuts.mostCases(sequence, offset);
    if (fitting.isPresent()) {
      return earlier.cuts.has(sequence) ? fitting.getAsInt() : Math.min(fitting.getAsInt(), most);
    }
    if (pacer == null) {
      return most;
    }
    OptionalInt timed = pacer.casesPerBatch(task);
    long wanted = timed.orElse(0);
    if (!isWanted) {
      long longest = timed.isPresent() ? wanted * LONGEST_AFTER_THE_END : Long.MAX_VALUE;
      wanted = Math.max(wanted, Math.min(longest, total / BATCHES_AFTER_THE_END));
    }
    return bounds.closestTo(wanted, sequence);
  }

  /** Sends a batch when its time has come, unless it is stored already. */
  void send(BatchKey key, CaseBatch batch, Cancellation cancellation) {
    if (earlier.batches.contains(key)) {
      return;
    }
    // A power cut can take a batch and leave its result. No other will come for the pacer to see.
    OptionalInt paced =
        pacer == null || earlier.isSolved.test(key)
            ? OptionalInt.empty()
            : pacer.awaitPartition(key, batch, cancellation);
    // Otherwise partitions are taken in turn, so that the workers' shares are even.
    int partition = paced.orElse(Math.floorMod(turn++, partitions()));
    byte[] value = cluster.codecs().cases().encode(Topics.CASES, batch);
    var record = new ProducerRecord<>(Topics.CASES, partition, key.bytes(), value);
    String to = isWanted ? pool : Pools.privateTo(run);
    record.headers().add(Topics.POOL_HEADER, to.getBytes(UTF_8));
    sender.send(record);
    if (!isWanted) {
      unwantedBatches++;
    }
  }

  /** Returns once everything sent is stored. */
  void flush() {
    sender.flush();
  }

  private int partitions() {
    return cluster.describe(Topics.CASES).partitions().size();
  }

  /** Has the rest sent at once. */
  void release() {
    if (pacer != null) {
      pacer.release();
    }
  }

  /** Says that no more results are needed. The rest is stored at once, and no pool gets it. */
  public void storeTheRestUnsolved() {
    isWanted = false;
    release();
  }

  /** How many batches have been stored since then. For the feed's thread. */
  public long batchesAfterTheEnd() {
    return unwantedBatches;
  }
}
