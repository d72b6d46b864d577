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

  /**
   * A consumer fetches ahead only once a poll has emptied its buffer. So this is more than a paced
   * run has waiting for a thread.
   */
  private static final int SHARED_BATCHES_PER_POLL = 8;

  private WorkerSettings() {}

  static StreamsConfig of(
      ClientSettings client, String group, String name, int threads, boolean isShared) {
    Map<String, Object> defaults = new HashMap<>();
    ClientSettings.producerDefaults()
        .forEach((key, value) -> defaults.put(StreamsConfig.producerPrefix(key), value));
    // A stock broker's minimum. A killed worker's partitions move after this long.
    defaults.put(SESSION_TIMEOUT_MS_CONFIG, 6_000);
    defaults.putAll(isShared ? forSharedPool() : forOneRun());
    defaults.put(RECEIVE_BUFFER_CONFIG, -1);
    // Bounds the work that is done twice after a crash. A commit idles its thread for two round
    // trips to the broker.
    defaults.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 10_000);
    // One input topic: there is nothing to wait for in order to merge by time.
    defaults.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
    // A worker outlasts a broker outage of any length.
    defaults.put(StreamsConfig.TASK_TIMEOUT_MS_CONFIG, Duration.ofDays(365).toMillis());
    // Partitions that --partitions adds would otherwise have no worker for up to five minutes.
    defaults.put(StreamsConfig.METADATA_MAX_AGE_CONFIG, 5_000);

    Map<String, Object> settings = client.over(defaults);
    settings.put(StreamsConfig.APPLICATION_ID_CONFIG, group);
    settings.put(StreamsConfig.CLIENT_ID_CONFIG, name);
    settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threads);
    int perPoll = isShared ? SHARED_BATCHES_PER_POLL : 1;
    settings.put(MAX_POLL_RECORDS_CONFIG, perPoll);
    // Batches that outlast the poll interval would be taken over, and started again, for ever.
    settings.put(
        MAX_POLL_INTERVAL_MS_CONFIG, (int) BATCH_DEADLINE.plusHours(1).toMillis() * 2 * perPoll);
    return new StreamsConfig(settings);
  }

  /** A user is waiting for this worker to start and to stop. */
  private static Map<String, Object> forOneRun() {
    return Map.of(
        // Members learn of a rebalance from their heartbeats.
        HEARTBEAT_INTERVAL_MS_CONFIG,
        250,
        // A fetch always returns at least one record, so this takes batches from each partition in
        // turn. Results then come nearly in order, and can be written while the rest are solved.
        MAX_PARTITION_FETCH_BYTES_CONFIG,
        512,
        // Closing waits for the last fetch.
        FETCH_MAX_WAIT_MS_CONFIG,
        50,
        // New tasks start between polls.
        StreamsConfig.POLL_MS_CONFIG,
        20);
  }

  /** This worker may have many threads, and be far from the broker. */
  private static Map<String, Object> forSharedPool() {
    return Map.of(
        // Several in each session timeout.
        HEARTBEAT_INTERVAL_MS_CONFIG,
        1_000,
        // Many small batches in a round trip, but large ones still from each partition in turn.
        MAX_PARTITION_FETCH_BYTES_CONFIG,
        16 << 10,
        // The heartbeat thread of each consumer wakes this often.
        StreamsConfig.RETRY_BACKOFF_MS_CONFIG,
        200);
  }
}
