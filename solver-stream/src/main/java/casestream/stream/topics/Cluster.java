package casestream.stream.topics;

import casestream.sandbox.Cancellation;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** A Kafka cluster and its registry, both known to answer, with our topics in place. */
public final class Cluster implements AutoCloseable {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final ClientSettings settings;
  private final ClusterListener listener;
  private final Cancellation cancellation;
  private final TopicCodecs codecs;
  private final Admin admin;
  private final BlobReaders blobReaders;
  private Map<String, TopicDescription> topics = Map.of();
  private @Nullable Producer<byte[], byte[]> producer;

  private Cluster(
      ClientSettings settings,
      ClusterListener listener,
      Cancellation cancellation,
      TopicCodecs codecs,
      Admin admin) {
    this.settings = settings;
    this.listener = listener;
    this.cancellation = cancellation;
    this.codecs = codecs;
    this.admin = admin;
    this.blobReaders = new BlobReaders(settings);
  }

  /** Connects, or fails and names the cause. That takes seconds, unless a server is only slow. */
  public static Cluster connect(
      ClientSettings settings,
      TopicLayout layout,
      ClusterListener listener,
      Cancellation cancellation) {
    TopicCodecs codecs;
    try {
      codecs = TopicCodecs.of(settings.given(), listener, cancellation);
      codecs.registerAll();
    } catch (RetriableException e) {
      throw new ClusterException(String.valueOf(e.getMessage()));
    } catch (KafkaException e) {
      throw new ClusterException("cannot use the schema registry", e);
    }
    Cluster cluster =
        new Cluster(settings, listener, cancellation, codecs, ConnectionProbe.admin(settings));
    try {
      int brokers = ConnectionProbe.countBrokers(cluster.admin, settings, listener, cancellation);
      cluster.topics = new TopicSetup(cluster).ensure(layout, brokers);
      return cluster;
    } catch (RuntimeException e) {
      cluster.close();
      throw e;
    }
  }

  /** Warns if the topics' settings let Kafka delete stored runs, or refuse their records. */
  public void checkRetention() {
    new TopicCheck(this).warnOfFaults();
  }

  public ClientSettings settings() {
    return settings;
  }

  ClusterListener listener() {
    return listener;
  }

  Cancellation cancellation() {
    return cancellation;
  }

  BlobReaders blobReaders() {
    return blobReaders;
  }

  public TopicCodecs codecs() {
    return codecs;
  }

  public Admin admin() {
    return admin;
  }

  /** One of our topics, as it was when this connection was made. */
  public TopicDescription describe(String topic) {
    return Objects.requireNonNull(topics.get(topic), topic);
  }

  /** Every partition of these topics. */
  public List<TopicPartition> partitions(Collection<String> names) {
    return names.stream()
        .flatMap(
            t -> describe(t).partitions().stream().map(p -> new TopicPartition(t, p.partition())))
        .toList();
  }

  /** The earliest or latest offset of every partition of these topics. */
  public Map<TopicPartition, Long> offsets(Collection<String> names, OffsetSpec which) {
    Map<TopicPartition, OffsetSpec> request = new HashMap<>();
    partitions(names).forEach(partition -> request.put(partition, which));
    Map<TopicPartition, Long> offsets = new HashMap<>();
    await(admin.listOffsets(request).all(), "list offsets")
        .forEach((partition, info) -> offsets.put(partition, info.offset()));
    return offsets;
  }

  /** Sends a record through the connection's one producer. */
  public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record) {
    Right.WRITE.requireOn(List.of(record.topic()), this);
    return producer().send(record);
  }

  private synchronized Producer<byte[], byte[]> producer() {
    if (producer == null) {
      ByteArraySerializer bytes = new ByteArraySerializer();
      producer = new KafkaProducer<>(settings.producer(), bytes, bytes);
    }
    return producer;
  }

  /** A new consumer, in no group, that starts at these offsets. The caller closes it. */
  public Consumer<byte[], byte[]> readerAt(Map<TopicPartition, Long> offsets) {
    return readerAt(offsets, Duration.ofMillis(50));
  }

  /** The same with a longest wait for each fetch. Closing the consumer can take that long. */
  Consumer<byte[], byte[]> readerAt(Map<TopicPartition, Long> offsets, Duration fetchWait) {
    Right.READ.requireOn(offsets.keySet().stream().map(TopicPartition::topic).toList(), this);
    ByteArrayDeserializer bytes = new ByteArrayDeserializer();
    Consumer<byte[], byte[]> reader = new KafkaConsumer<>(settings.reader(fetchWait), bytes, bytes);
    reader.assign(offsets.keySet());
    offsets.forEach(reader::seek);
    return reader;
  }

  /** Waits for Kafka to do {@code what}, and says so if that takes long. */
  public <T> T await(Future<T> future, String what) {
    long start = System.nanoTime();
    while (true) {
      try {
        return future.get(200, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        cancellation.check();
        if (System.nanoTime() - start > QUIET_NANOS) {
          listener.waiting("waiting for the broker at " + settings.bootstrapServers());
        }
      } catch (ExecutionException e) {
        throw new ClusterException(
            "Kafka could not " + what, Objects.requireNonNullElse(e.getCause(), e));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ClusterException("interrupted while waiting for Kafka to " + what, e);
      }
    }
  }

  @Override
  public synchronized void close() {
    // Every send that matters has been awaited.
    if (producer != null) {
      producer.close(Duration.ZERO);
    }
    blobReaders.close();
    admin.close(Duration.ZERO);
  }
}
