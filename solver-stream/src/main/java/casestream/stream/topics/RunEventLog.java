package casestream.stream.topics;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.Alive;
import casestream.avro.RunEvent;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Follows the runs topic in memory, and writes to it. Safe to share between threads. */
public final class RunEventLog implements AutoCloseable {
  private static final long BEAT_MILLIS = 2_000;

  private final Cluster cluster;
  private final Consumer<byte[], byte[]> reader;
  private final Map<String, RunStatus> runs = new ConcurrentHashMap<>();
  private final Map<TopicPartition, Long> positions;
  private volatile @Nullable RuntimeException failure;

  private RunEventLog(Cluster cluster) {
    this.cluster = cluster;
    positions =
        new ConcurrentHashMap<>(cluster.offsets(List.of(Topics.RUNS), OffsetSpec.earliest()));
    // Events are rare, and nobody waits for this consumer to close.
    reader = cluster.readerAt(positions, Duration.ofSeconds(1));
  }

  /** Starts to follow the topic. Call {@link #catchUp} before relying on what was there. */
  public static RunEventLog follow(Cluster cluster) {
    RunEventLog log = new RunEventLog(cluster);
    Thread follower = new Thread(log::readForEver, "run-events");
    follower.setDaemon(true);
    follower.start();
    return log;
  }

  /** Returns once every event written before this call is known. */
  public void catchUp() {
    cluster
        .offsets(List.of(Topics.RUNS), OffsetSpec.latest())
        .forEach(
            (partition, end) -> {
              while (positions.getOrDefault(partition, 0L) < end) {
                rethrowFailure();
                cluster.cancellation().pause(5);
              }
            });
  }

  /** What is known of a run, which may be nothing. */
  public RunStatus status(String run) {
    rethrowFailure();
    RunStatus status = runs.get(run);
    return status == null ? new RunStatus(run, Map.of()) : status;
  }

  /** Every run that has an event, in no order. */
  public List<RunStatus> all() {
    return List.copyOf(runs.values());
  }

  /** Stores an event of a run, and returns once it is acknowledged. */
  public void announce(String run, SpecificRecord event) {
    RunEvent value = new RunEvent(run, System.currentTimeMillis(), event);
    cluster.await(cluster.send(recordOf(value)), "store an event");
    apply(value);
  }

  /**
   * Stores a heartbeat within a few seconds, if the broker is there. Under a quota the broker stops
   * reading the connection that carries the batches, at times for minutes. A beat that is held up
   * behind them is therefore sent again on a connection of its own.
   */
  public void beat(String run, Alive alive) throws InterruptedException {
    var beat = recordOf(new RunEvent(run, System.currentTimeMillis(), alive));
    if (!isAcknowledgedSoon(cluster.send(beat))) {
      try {
        sendOnOwnConnection(beat);
      } catch (KafkaException e) {
        // The network is down. The next beat tries again.
      }
    }
  }

  private void sendOnOwnConnection(ProducerRecord<byte[], byte[]> beat)
      throws InterruptedException {
    Map<String, Object> settings = cluster.settings().producer();
    settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, BEAT_MILLIS);
    ByteArraySerializer bytes = new ByteArraySerializer();
    Producer<byte[], byte[]> own = new KafkaProducer<>(settings, bytes, bytes);
    try {
      isAcknowledgedSoon(own.send(beat));
    } finally {
      own.close(Duration.ZERO);
    }
  }

  private static boolean isAcknowledgedSoon(Future<?> sent) throws InterruptedException {
    try {
      sent.get(BEAT_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  /** Lets compaction drop an event of a pruned run. */
  public void forget(String run, Class<?> kind) {
    cluster.await(
        cluster.send(new ProducerRecord<>(Topics.RUNS, keyOf(run, kind), null)), "store an event");
  }

  private ProducerRecord<byte[], byte[]> recordOf(RunEvent event) {
    return new ProducerRecord<>(
        Topics.RUNS,
        keyOf(event.getRun().toString(), event.getEvent().getClass()),
        cluster.codecs().events().encode(Topics.RUNS, event));
  }

  private static byte[] keyOf(String run, Class<?> kind) {
    return (run + "/" + kind.getSimpleName().toLowerCase(Locale.ROOT)).getBytes(UTF_8);
  }

  private void readForEver() {
    try (reader) {
      while (true) {
        reader.poll(Duration.ofSeconds(1)).forEach(this::read);
        reader.assignment().forEach(p -> positions.put(p, reader.position(p)));
      }
    } catch (WakeupException closed) {
      failure = new ClusterException("the connection is closed");
    } catch (RuntimeException e) {
      failure = e;
    }
  }

  private void read(ConsumerRecord<byte[], byte[]> record) {
    try {
      apply(cluster.codecs().events().decode(Topics.RUNS, record.value()));
    } catch (SerializationException e) {
      // A tombstone, a kind of event from a later version, or somebody's mistake.
    }
  }

  private void apply(RunEvent event) {
    runs.compute(
        event.getRun().toString(),
        (id, known) -> (known == null ? new RunStatus(id, Map.of()) : known).with(event));
  }

  private void rethrowFailure() {
    RuntimeException cause = failure;
    if (cause != null) {
      cluster.cancellation().check();
      throw new ClusterException("cannot read " + Topics.RUNS, cause);
    }
  }

  @Override
  public void close() {
    reader.wakeup();
  }
}
