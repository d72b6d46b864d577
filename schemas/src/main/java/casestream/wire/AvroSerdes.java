package casestream.wire;

import java.util.Map;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.avro.util.ClassSecurityValidator;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;

/**
 * The one place where serdes are made. To use Confluent's, return its classes from {@link #of}.
 *
 * <p>A serde is safe to share between threads. Its {@code SerializationException} need not mean a
 * bad record, since Confluent's throws that for a refused connection too. {@link #register} and
 * {@link #lookUp} tell the two apart: they always ask the registry, and throw a {@code
 * RetriableException} while it is unavailable.
 */
public final class AvroSerdes {
  static {
    // Avro allocates what a length prefix claims. No valid record of 1 MiB claims more than this.
    for (String kind : new String[] {"bytes", "string", "collectionItems"}) {
      System.getProperties()
          .putIfAbsent("org.apache.avro.limits." + kind + ".maxLength", Integer.toString(1 << 21));
    }
    ClassSecurityValidator.setGlobal(
        ClassSecurityValidator.composite(
            ClassSecurityValidator.getGlobal(),
            type -> type.getPackageName().equals("casestream.avro")));
  }

  private final RegistryClient registry;

  /** Takes {@code schema.registry.url} and the other properties of Confluent's clients. */
  public AvroSerdes(Map<String, String> config, RegistryWatcher watcher) {
    registry = new RegistryClient(new RegistrySettings(config), watcher);
  }

  /** A serde for values of a generated class, under the subject {@code TOPIC-value}. */
  public <T extends SpecificRecord> Serde<T> of(Class<T> type) {
    var schema = SpecificData.get().getSchema(type);
    return Serdes.serdeFrom(
        new AvroSerializer<T>(registry, schema), new AvroDeserializer<T>(registry, schema));
  }

  /** Registers a topic's schema now, which also shows that the registry can be used. */
  public void register(String topic, Class<? extends SpecificRecord> type) {
    registry.idOf(topic + "-value", SpecificData.get().getSchema(type));
  }

  /** The id of a value's schema. Throws {@code SerializationException} if it names none. */
  public static int schemaId(byte[] value) {
    return AvroDeserializer.schemaId(value);
  }

  /** Asks for a schema now. Throws {@code SerializationException} if the registry has none. */
  public void lookUp(int schemaId) {
    registry.fetch(schemaId);
  }
}
