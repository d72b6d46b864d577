package casestream.stream.worker;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.ClientSettings;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerSettingsTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBatchesOfAPollReachTheirDeadlinesBeforeTheWorkerIsTakenForDead(boolean isShared) {
    ClientSettings client = new ClientSettings(Map.of("bootstrap.servers", "127.0.0.1:1"));
    Map<String, Object> consumer =
        WorkerSettings.of(client, "group", "name", 1, isShared)
            .getMainConsumerConfigs("group", "name", 0);

    long batches = (Integer) consumer.get(ConsumerConfig.MAX_POLL_RECORDS_CONFIG);
    assertThat((long) (Integer) consumer.get(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG))
        .isGreaterThan(2 * batches * WorkerSettings.BATCH_DEADLINE.toMillis());
  }
}
