package casestream.stream.topics;

import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_COMPACT;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_DELETE;
import static org.apache.kafka.common.config.TopicConfig.MAX_MESSAGE_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Finds the settings of our topics that put stored runs at risk, and says what to change. */
record TopicCheck(Cluster cluster) {
  /** A producer sends no more than this at once. */
  private static final int LARGEST_REQUEST_BYTES = 1 << 20;

  private record Fault(String setting, String value, String harm, String remedy) {}

  /** Gives one warning for each fault, with all the topics that have it. */
  void warnOfFaults() {
    Map<Fault, List<String>> topicsByFault = new LinkedHashMap<>();
    List<String> unreadable = new ArrayList<>();
    Map<ConfigResource, ? extends Future<Config>> answers =
        ask(TopicSetup.ALL.stream().map(TopicCheck::resource).toList());
    for (String topic : TopicSetup.ALL) {
      Optional<Config> config = read(resource(topic), answers);
      if (config.isEmpty()) {
        unreadable.add(topic);
        continue;
      }
      for (Fault fault : faultsOf(topic, config.get())) {
        topicsByFault.computeIfAbsent(fault, first -> new ArrayList<>()).add(topic);
      }
    }
    topicsByFault.forEach(this::warn);
    if (!unreadable.isEmpty()) {
      cluster
          .listener()
          .warning(
              "cannot check that the topics keep their records: "
                  + Right.DESCRIBE_CONFIGS.lackingOn(unreadable));
    }
  }

  private void warn(Fault fault, List<String> topics) {
    String subject = String.join(", ", topics) + (topics.size() == 1 ? " has" : " have");
    cluster
        .listener()
        .warning(
            "%s %s=%s, so %s; set it to %s"
                .formatted(subject, fault.setting, fault.value, fault.harm, fault.remedy));
  }

  private static ConfigResource resource(String topic) {
    return new ConfigResource(ConfigResource.Type.TOPIC, topic);
  }

  private Map<ConfigResource, ? extends Future<Config>> ask(List<ConfigResource> topics) {
    return cluster.admin().describeConfigs(topics).values();
  }

  /** Empty if this user may not read the settings. */
  private Optional<Config> read(
      ConfigResource topic, Map<ConfigResource, ? extends Future<Config>> answers) {
    Future<Config> answer = Objects.requireNonNull(answers.get(topic));
    while (true) {
      try {
        return Optional.of(cluster.await(answer, "read the settings of " + topic.name()));
      } catch (ClusterException e) {
        if (e.getCause() instanceof AuthorizationException) {
          return Optional.empty();
        }
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
          throw e;
        }
        cluster.cancellation().pause(TopicSetup.RETRY_MILLIS);
        answer = Objects.requireNonNull(ask(List.of(topic)).get(topic));
      }
    }
  }

  private static List<Fault> faultsOf(String topic, Config config) {
    List<Fault> faults = new ArrayList<>();
    String wanted = TopicLayout.cleanupPolicyOf(topic);
    String policy = valueOf(config, CLEANUP_POLICY_CONFIG).orElse(wanted);
    boolean isRuns = topic.equals(Topics.RUNS);
    if (policy.contains(CLEANUP_POLICY_COMPACT) != isRuns) {
      String harm =
          isRuns
              ? "it grows for ever, and every command reads all of it"
              : "compaction may drop records of stored runs";
      faults.add(new Fault(CLEANUP_POLICY_CONFIG, policy, harm, wanted));
    }
    // Retention is idle without "delete", but a data topic is told above to have that policy.
    if (!isRuns || policy.contains(CLEANUP_POLICY_DELETE)) {
      for (String retention : List.of(RETENTION_MS_CONFIG, RETENTION_BYTES_CONFIG)) {
        valueOf(config, retention)
            .filter(value -> !value.startsWith("-"))
            .map(
                value ->
                    new Fault(
                        retention, value, "Kafka may delete stored runs", TopicLayout.UNLIMITED))
            .ifPresent(faults::add);
      }
    }
    valueOf(config, MAX_MESSAGE_BYTES_CONFIG)
        .filter(value -> Long.parseLong(value) < LARGEST_REQUEST_BYTES)
        .map(
            value ->
                new Fault(
                    MAX_MESSAGE_BYTES_CONFIG,
                    value,
                    "Kafka may refuse a record of a run",
                    TopicLayout.MESSAGE_BYTES + " or more"))
        .ifPresent(faults::add);
    return faults;
  }

  /** A managed cluster may keep a setting to itself. */
  private static Optional<String> valueOf(Config config, String setting) {
    return Optional.ofNullable(config.get(setting)).map(ConfigEntry::value);
  }
}
