package casestream.stream.worker;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.stream.topics.ClientSettings;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.junit.jupiter.api.Test;

class WorkerSettingsTest {
  @Test
  void aBatchReachesItsDeadlineBeforeItsWorkerIsTakenForDead() {
    ClientSettings client = new ClientSettings(Map.of("bootstrap.servers", "127.0.0.1:1"));

    Map<String, Object> consumer =
        WorkerSettings.of(client, "group", "name", 1, true)
            .getMainConsumerConfigs("group", "name", 0);

    assertThat((Integer) consumer.get(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG))
        .isGreaterThan((int) WorkerSettings.BATCH_DEADLINE.toMillis());
    assertThat(consumer).containsEntry(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 1);
  }
}
