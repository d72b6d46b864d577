package casestream.stream.topics;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import casestream.sandbox.Cancellation;
import casestream.wire.AvroSerdes;
import casestream.wire.RegistryWatcher;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Serde;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes the values of our topics, and waits out a registry outage. */
public final class TopicCodecs {
  private static final long RETRY_MILLIS = 250;

  private final AvroSerdes serdes;
  private final Watcher watcher;
  private final Format<CaseBatch> cases;
  private final Format<ResultBatch> results;
  private final Format<RunEvent> events;
  private final Format<BlobPart> parts;

  /** Asks nothing of the registry yet. */
  public TopicCodecs(AvroSerdes serdes, ClusterListener listener, Cancellation cancellation) {
    this.serdes = serdes;
    this.watcher = new Watcher(listener, cancellation);
    cases = new Format<>(CaseBatch.class, serdes.of(CaseBatch.class));
    results = new Format<>(ResultBatch.class, serdes.of(ResultBatch.class));
    events = new Format<>(RunEvent.class, serdes.of(RunEvent.class));
    parts = new Format<>(BlobPart.class, serdes.of(BlobPart.class));
  }

  /** With the registry that these client properties name. Asks nothing of it yet. */
  static TopicCodecs of(
      Map<String, String> config, ClusterListener listener, Cancellation cancellation) {
    AvroSerdes serdes = new AvroSerdes(config, new Watcher(listener, cancellation));
    return new TopicCodecs(serdes, listener, cancellation);
  }

  /**
   * Registers every topic's schema, so that other clients can look them up. Does not wait out an
   * outage.
   */
  void registerAll() {
    serdes.register(Topics.CASES, CaseBatch.class);
    Topics.results().forEach(topic -> serdes.register(topic, ResultBatch.class));
    serdes.register(Topics.RUNS, RunEvent.class);
    serdes.register(Topics.BLOBS, BlobPart.class);
  }

  public Format<CaseBatch> cases() {
    return cases;
  }

  public Format<ResultBatch> results() {
    return results;
  }

  public Format<RunEvent> events() {
    return events;
  }

  Format<BlobPart> parts() {
    return parts;
  }

  /** The values of one schema. */
  public final class Format<T extends SpecificRecord> {
    private final Class<T> type;
    private final Serde<T> serde;

    Format(Class<T> type, Serde<T> serde) {
      this.type = type;
      this.serde = serde;
    }

    public byte[] encode(String topic, T value) {
      return retryingOutages(
          () -> serde.serializer().serialize(topic, value), () -> serdes.register(topic, type));
    }

    /** Throws {@link SerializationException} if, and only if, the record is at fault. */
    public T decode(String topic, byte @Nullable [] bytes) {
      if (bytes == null) {
        throw new SerializationException("the value is null");
      }
      return retryingOutages(
          () -> serde.deserializer().deserialize(topic, bytes),
          () -> serdes.lookUp(AvroSerdes.schemaId(bytes)));
    }
  }

  private <R> R retryingOutages(Supplier<R> attempt, Runnable askRegistry) {
    while (true) {
      try {
        return confirmingFailure(attempt, askRegistry);
      } catch (RetriableException | AuthenticationException | AuthorizationException outage) {
        watcher.delayed(String.valueOf(outage.getMessage()));
        watcher.cancellation.pause(RETRY_MILLIS);
      }
    }
  }

  /**
   * Confluent's serde throws the same exception for a refused connection as for a bad record. So a
   * failure counts only if the registry answers just before it and just after it.
   */
  private static <R> R confirmingFailure(Supplier<R> attempt, Runnable askRegistry) {
    try {
      return attempt.get();
    } catch (SerializationException unconfirmed) {
      askRegistry.run();
    }
    try {
      return attempt.get();
    } catch (SerializationException failure) {
      askRegistry.run();
      throw failure;
    }
  }

  /** Tells the user what the registry client waits for, and lets them end the wait. */
  private record Watcher(ClusterListener listener, Cancellation cancellation)
      implements RegistryWatcher {
    @Override
    public void delayed(String cause) {
      listener.waiting("waiting for the registry: " + cause);
    }

    @Override
    public void check() {
      cancellation.check();
    }
  }
}
