package casestream.wire;

import static casestream.wire.AvroSerializer.HEADER_BYTES;
import static casestream.wire.AvroSerializer.MAGIC;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/** Reads Confluent's wire format, and resolves the writer's schema against ours. */
final class AvroDeserializer<T extends SpecificRecord> implements Deserializer<T> {
  private final RegistryClient registry;
  private final Schema schema;
  private final Map<Integer, DatumReader<T>> readers = new ConcurrentHashMap<>();

  AvroDeserializer(RegistryClient registry, Schema schema) {
    this.registry = registry;
    this.schema = schema;
  }

  @Override
  public @Nullable T deserialize(String topic, byte @Nullable [] bytes) {
    if (bytes == null) {
      return null;
    }
    // Outside the try: a cancellation during the wait for the registry is not the record's fault.
    DatumReader<T> reader = readers.computeIfAbsent(schemaId(bytes), this::readerFor);
    try {
      BinaryDecoder decoder =
          DecoderFactory.get()
              .binaryDecoder(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES, null);
      T value = reader.read(null, decoder);
      if (!decoder.isEnd()) {
        throw new SerializationException("bytes follow the end of the " + schema.getName());
      }
      return value;
    } catch (KafkaException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new SerializationException("not a valid " + schema.getName() + ": " + e, e);
    }
  }

  static int schemaId(byte[] bytes) {
    if (bytes.length < HEADER_BYTES || bytes[0] != MAGIC) {
      throw new SerializationException("not Avro in Confluent's wire format");
    }
    return ByteBuffer.wrap(bytes).getInt(1);
  }

  private DatumReader<T> readerFor(int id) {
    Schema written = registry.schemaOf(id);
    if (!written.getFullName().equals(schema.getFullName())) {
      throw new SerializationException(
          "schema " + id + " is " + written.getFullName() + ", not " + schema.getFullName());
    }
    return new SpecificDatumReader<>(written, schema);
  }
}
