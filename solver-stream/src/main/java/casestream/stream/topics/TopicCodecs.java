package casestream.stream.topics;

import casestream.avro.BlobPart;
import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.avro.RunEvent;
import casestream.sandbox.Cancellation;
import casestream.wire.AvroSerdes;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Serde;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes the values of our topics, and waits out a registry outage. */
public final class TopicCodecs {
  private static final long RETRY_MILLIS = 250;

  private final AvroSerdes serdes;
  private final ClusterListener listener;
  private final Cancellation cancellation;
  private final Format<CaseBatch> cases;
  private final Format<ResultBatch> results;
  private final Format<RunEvent> events;
  private final Format<BlobPart> parts;

  /** Asks nothing of the registry yet. */
  public TopicCodecs(AvroSerdes serdes, ClusterListener listener, Cancellation cancellation) {
    this.serdes = serdes;
    this.listener = listener;
    this.cancellation = cancellation;
    cases = new Format<>(serdes.of(CaseBatch.class));
    results = new Format<>(serdes.of(ResultBatch.class));
    events = new Format<>(serdes.of(RunEvent.class));
    parts = new Format<>(serdes.of(BlobPart.class));
  }

  /** Registers every topic's schema, so that other clients can look them up. Does not wait. */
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
    private final Serde<T> serde;

    private Format(Serde<T> serde) {
      this.serde = serde;
    }

    public byte[] encode(String topic, T value) {
      return retryingOutages(() -> serde.serializer().serialize(topic, value));
    }

    /** Throws {@link SerializationException} if, and only if, the record is at fault. */
    public T decode(String topic, byte @Nullable [] bytes) {
      if (bytes == null) {
        throw new SerializationException("the value is null");
      }
      return retryingOutages(() -> serde.deserializer().deserialize(topic, bytes));
    }

    private <R> R retryingOutages(Supplier<R> attempt) {
      while (true) {
        try {
          return attempt.get();
        } catch (RetriableException outage) {
          listener.waiting("waiting for the registry: " + outage.getMessage());
          cancellation.pause(RETRY_MILLIS);
        }
      }
    }
  }
}
