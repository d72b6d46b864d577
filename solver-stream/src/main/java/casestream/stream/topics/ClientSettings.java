package casestream.stream.topics;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;

/** The settings of each kind of Kafka client: our defaults, then the user's, then our needs. */
public final class ClientSettings {
  private final Map<String, String> user;

  /** Takes Kafka and registry properties under their usual names. */
  public ClientSettings(Map<String, String> user) {
    this.user = Map.copyOf(user);
  }

  /** The properties as they were given. */
  public Map<String, String> given() {
    return user;
  }

  /** The address of the brokers. */
  public String bootstrapServers() {
    return user.getOrDefault(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, "");
  }

  /** A time that the user may have set. */
  int millis(String name, int byDefault) {
    String text = user.get(name);
    return text == null ? byDefault : (Integer) ConfigDef.parseType(name, text, ConfigDef.Type.INT);
  }

  /** Adds the user's properties to {@code defaults}. */
  public Map<String, Object> over(Map<String, ?> defaults) {
    Map<String, Object> settings = new HashMap<>();
    // Most commands live for seconds: nobody reads their metrics, and setting them up is slow.
    settings.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
    settings.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
    // A broker that has just started asks for a few retries; 100 ms for each would show.
    settings.put(CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG, 20);
    settings.putAll(defaults);
    settings.putAll(user);
    return settings;
  }

  /** What every producer of ours sets, the worker's too. */
  public static Map<String, Object> producerDefaults() {
    return Map.of(
        // A record is a batch already, and a fetch can only divide fairly what was not merged.
        ProducerConfig.BATCH_SIZE_CONFIG, 0,
        ProducerConfig.LINGER_MS_CONFIG, 0,
        // Outlast a broker's restart. The command says that it waits, and can be stopped.
        ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE,
        // Let the system size the socket buffer: Kafka's 128 KiB is less than one record.
        ProducerConfig.SEND_BUFFER_CONFIG, -1);
  }

  Map<String, Object> producer() {
    Map<String, Object> settings = over(producerDefaults());
    // Sealing a run promises that its batches are stored.
    settings.put(ProducerConfig.ACKS_CONFIG, "all");
    return settings;
  }

  Map<String, Object> blobReader() {
    // A consumer fetches ahead, and its next blob waits until the broker has answered that fetch.
    Map<String, Object> settings = reader(Duration.ZERO);
    // What follows a blob is seldom wanted. A part that is larger than this still comes whole.
    settings.putIfAbsent(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, 16 << 10);
    return settings;
  }

  Map<String, Object> reader(Duration fetchWait) {
    Map<String, Object> settings =
        over(
            Map.of(
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                (int) fetchWait.toMillis(),
                // Bounds memory however many partitions are read.
                ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                8 << 20,
                ConsumerConfig.RECEIVE_BUFFER_CONFIG,
                -1));
    // Readers seek by themselves, and must notice when records have been deleted under them.
    settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
    settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
    settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
    settings.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
    return settings;
  }
}
