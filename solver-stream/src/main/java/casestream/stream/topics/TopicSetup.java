package casestream.stream.topics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Creates the topics that are missing, and checks the ones that someone else made. */
final class TopicSetup {
  private final Cluster cluster;
  private final Admin admin;

  TopicSetup(Cluster cluster) {
    this.cluster = cluster;
    this.admin = cluster.admin();
  }

  /** Returns the description of every topic, once they all exist. */
  Map<String, TopicDescription> ensure(TopicLayout layout, int brokers) {
    List<String> all = new ArrayList<>(Topics.data());
    all.add(Topics.RUNS);
    Set<String> present = cluster.await(admin.listTopics().names(), "list topics");
    List<NewTopic> missing =
        all.stream().filter(t -> !present.contains(t)).map(t -> layout.plan(t, brokers)).toList();
    for (var creation : admin.createTopics(missing).values().entrySet()) {
      try {
        cluster.await(creation.getValue(), "create the topic " + creation.getKey());
      } catch (ClusterException e) {
        // Another command may have started at the same moment.
        if (!(e.getCause() instanceof TopicExistsException)) {
          throw e;
        }
      }
    }
    while (true) {
      try {
        return new HashMap<>(
            cluster.await(admin.describeTopics(all).allTopicNames(), "describe topics"));
      } catch (ClusterException e) {
        // A new topic reaches each broker a moment after it is created.
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
          throw e;
        }
        cluster.cancellation().pause(20);
      }
    }
  }

  /** Warns of each topic whose settings let Kafka delete runs that nobody pruned. */
  void checkRetention() {
    List<ConfigResource> topics =
        Topics.data().stream().map(t -> new ConfigResource(ConfigResource.Type.TOPIC, t)).toList();
    try {
      cluster
          .await(admin.describeConfigs(topics).all(), "read the topics' settings")
          .forEach(this::checkRetention);
    } catch (ClusterException e) {
      if (!(e.getCause() instanceof AuthorizationException
          || e.getCause() instanceof UnknownTopicOrPartitionException)) {
        throw e;
      }
      cluster.listener().warning("cannot check that the topics keep their records");
    }
  }

  private void checkRetention(ConfigResource topic, Config config) {
    for (String name :
        List.of(TopicConfig.RETENTION_MS_CONFIG, TopicConfig.RETENTION_BYTES_CONFIG)) {
      ConfigEntry entry = config.get(name);
      if (entry != null && !"-1".equals(entry.value())) {
        String warning = "%s has %s=%s, so Kafka may delete stored runs; set it to -1";
        cluster.listener().warning(warning.formatted(topic.name(), name, entry.value()));
      }
    }
  }
}
