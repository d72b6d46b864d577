package casestream.stream.topics;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidPartitionsException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** Creates the topics that are missing, and the partitions that were asked for. */
final class TopicSetup {
  static final List<String> ALL =
      Stream.concat(Topics.data().stream(), Stream.of(Topics.RUNS)).toList();

  /** A change reaches each broker a moment after it is made. */
  static final int RETRY_MILLIS = 20;

  /** How long partitions that another command has added may take to show. */
  private static final Duration SPREAD = Duration.ofSeconds(3);

  private final Cluster cluster;
  private final Admin admin;

  TopicSetup(Cluster cluster) {
    this.cluster = cluster;
    this.admin = cluster.admin();
  }

  /** Returns the description of every topic, once they are all as the layout asks. */
  Map<String, TopicDescription> ensure(TopicLayout layout, int brokers) {
    Map<String, TopicDescription> topics = describe();
    if (topics.size() < ALL.size()) {
      Map<String, Iterator<NewTopic>> plans = new LinkedHashMap<>();
      for (String topic : ALL) {
        if (!topics.containsKey(topic)) {
          plans.put(topic, layout.plans(topic, brokers).iterator());
        }
      }
      create(plans);
      topics = describeOnceThereAre(0);
    }
    Integer wanted = layout.partitions();
    if (wanted != null && casesPartitions(topics) < wanted) {
      addPartitions(casesPartitions(topics), wanted);
      topics = describeOnceThereAre(wanted);
    }
    return topics;
  }

  /** The topics that exist. A list of topics would pass over those that this user may not see. */
  private Map<String, TopicDescription> describe() {
    Map<String, TopicDescription> topics = new HashMap<>();
    List<String> hidden = new ArrayList<>();
    var withRights = new DescribeTopicsOptions().includeAuthorizedOperations(true);
    for (var answer : admin.describeTopics(ALL, withRights).topicNameValues().entrySet()) {
      try {
        topics.put(answer.getKey(), cluster.await(answer.getValue(), "describe topics"));
      } catch (ClusterException e) {
        if (e.getCause() instanceof AuthorizationException) {
          hidden.add(answer.getKey());
        } else if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
          throw e;
        }
      }
    }
    if (!hidden.isEmpty()) {
      throw new ClusterException("cannot see the topics: " + Right.DESCRIBE.lackingOn(hidden));
    }
    return topics;
  }

  /** Waits for every topic, and for this many partitions of the cases topic. */
  private Map<String, TopicDescription> describeOnceThereAre(int partitions) {
    Map<String, TopicDescription> topics = describe();
    while (topics.size() < ALL.size() || casesPartitions(topics) < partitions) {
      cluster.cancellation().pause(RETRY_MILLIS);
      topics = describe();
    }
    return topics;
  }

  private static int casesPartitions(Map<String, TopicDescription> topics) {
    return Objects.requireNonNull(topics.get(Topics.CASES)).partitions().size();
  }

  /** Makes each topic by the first of its plans that the cluster accepts. */
  private void create(Map<String, Iterator<NewTopic>> plans) {
    List<String> forbidden = new ArrayList<>();
    while (!plans.isEmpty()) {
      List<NewTopic> round = plans.values().stream().map(Iterator::next).toList();
      var answers = admin.createTopics(round);
      for (NewTopic plan : round) {
        String topic = plan.name();
        try {
          cluster.await(
              Objects.requireNonNull(answers.values().get(topic)),
              "create the topic %s (partitions: %d, replication factor: %d)"
                  .formatted(topic, plan.numPartitions(), plan.replicationFactor()));
        } catch (ClusterException e) {
          if (e.getCause() instanceof AuthorizationException) {
            forbidden.add(topic);
          } else if (mayRefuseASetting(e.getCause()) && !plan.configs().isEmpty()) {
            continue;
          } else if (!(e.getCause() instanceof TopicExistsException)) {
            // A topic that exists was made by a command that started at the same moment.
            throw e;
          }
        }
        plans.remove(topic);
      }
    }
    if (!forbidden.isEmpty()) {
      throw new ClusterException(
          "cannot create the missing topics: " + Right.CREATE.lackingOn(forbidden));
    }
  }

  private static boolean mayRefuseASetting(@Nullable Throwable refusal) {
    return refusal instanceof PolicyViolationException
        || refusal instanceof InvalidConfigurationException
        || refusal instanceof InvalidRequestException;
  }

  /** Stored runs stay readable: one that knows nothing of a partition starts at its offset 0. */
  private void addPartitions(int present, int wanted) {
    String what =
        "raise the partitions of %s from %d to %d".formatted(Topics.CASES, present, wanted);
    try {
      cluster.await(
          admin.createPartitions(Map.of(Topics.CASES, NewPartitions.increaseTo(wanted))).all(),
          what);
    } catch (ClusterException e) {
      if (e.getCause() instanceof AuthorizationException) {
        throw new ClusterException(
            "cannot %s: %s; ask for that right, or leave out --partitions"
                .formatted(what, Right.ALTER.lackingOn(List.of(Topics.CASES))));
      }
      if (!(e.getCause() instanceof InvalidPartitionsException && wereAddedMeanwhile(wanted))) {
        throw e;
      }
    }
  }

  /** Workers that start together all ask for the partitions, and Kafka refuses all but one. */
  private boolean wereAddedMeanwhile(int wanted) {
    long start = System.nanoTime();
    while (casesPartitions(describeOnceThereAre(0)) < wanted) {
      if (System.nanoTime() - start > SPREAD.toNanos()) {
        return false;
      }
      cluster.cancellation().pause(RETRY_MILLIS);
    }
    return true;
  }
}
