package casestream.stream.worker;

import static org.apache.kafka.clients.consumer.ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.MAX_POLL_RECORDS_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.RECEIVE_BUFFER_CONFIG;
import static org.apache.kafka.clients.consumer.ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG;

import casestream.stream.topics.ClientSettings;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.streams.StreamsConfig;

/** The Kafka Streams settings of a worker. They all suit a stock broker. */
final class WorkerSettings {
  /** Long enough for a batch of programs that each take their whole time limit. */
  static final Duration BATCH_DEADLINE = Duration.ofHours(5);

  private WorkerSettings() {}

  static StreamsConfig of(
      ClientSettings client, String group, String name, int threads, boolean isShared) {
    Map<String, Object> defaults = new HashMap<>();
    ClientSettings.producerDefaults()
        .forEach((key, value) -> defaults.put(StreamsConfig.producerPrefix(key), value));
    // A stock broker's minimum. A killed worker's partitions move after this long.
    defaults.put(SESSION_TIMEOUT_MS_CONFIG, 6_000);
    // Members learn of a rebalance from their heartbeats.
    defaults.put(HEARTBEAT_INTERVAL_MS_CONFIG, 250);
    // A fetch always returns at least one record, so this takes batches from each partition in
    // turn. Results then come nearly in order, and can be written while the rest are solved.
    // A shared pool may be far from the broker, and must also skip the batches of other pools.
    defaults.put(MAX_PARTITION_FETCH_BYTES_CONFIG, isShared ? 16 << 10 : 512);
    // Closing waits for the last fetch.
    defaults.put(FETCH_MAX_WAIT_MS_CONFIG, 50);
    defaults.put(RECEIVE_BUFFER_CONFIG, -1);
    // Bounds the work that is done twice after a crash. A commit idles its thread for two round
    // trips to the broker.
    defaults.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 5_000);
    // One input topic: there is nothing to wait for in order to merge by time.
    defaults.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
    // A worker outlasts a broker outage of any length.
    defaults.put(StreamsConfig.TASK_TIMEOUT_MS_CONFIG, Duration.ofDays(365).toMillis());
    // Partitions that --partitions adds would otherwise have no worker for up to five minutes.
    defaults.put(StreamsConfig.METADATA_MAX_AGE_CONFIG, 5_000);
    // New tasks start between polls.
    defaults.put(StreamsConfig.POLL_MS_CONFIG, 20);

    Map<String, Object> settings = client.over(defaults);
    settings.put(StreamsConfig.APPLICATION_ID_CONFIG, group);
    settings.put(StreamsConfig.CLIENT_ID_CONFIG, name);
    settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threads);
    // A batch that outlasts the poll interval would be taken over, and started again, for ever.
    settings.put(MAX_POLL_RECORDS_CONFIG, 1);
    settings.put(MAX_POLL_INTERVAL_MS_CONFIG, (int) BATCH_DEADLINE.plusHours(1).toMillis() * 2);
    return new StreamsConfig(settings);
  }
}
