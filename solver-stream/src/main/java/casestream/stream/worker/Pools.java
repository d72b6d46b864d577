package casestream.stream.worker;

import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.Topics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** Pools as Kafka sees them: consumer groups, named by their Streams application ids. */
public final class Pools {
  private Pools() {}

  /** The pool header of a run that brings its own worker. No named pool can have this name. */
  public static String privateTo(String run) {
    return "run:" + run;
  }

  /** Whether {@code worker --pool} could join this pool. */
  public static boolean isNamed(String pool) {
    return pool.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");
  }

  static String groupOf(String pool) {
    return "casestream.pool." + pool;
  }

  /** Fresh each time, so that the members of a killed command hold nothing up. */
  static String newGroupFor(String run) {
    return privatePrefix(run) + UUID.randomUUID().toString().substring(0, 8);
  }

  private static String privatePrefix(String run) {
    return "casestream.run." + run + ".";
  }

  /** The names of the live workers that would solve this run. */
  public static Set<String> workers(Cluster cluster, String run, String pool) {
    List<String> groups =
        cluster.await(cluster.admin().listGroups().all(), "list the pools").stream()
            .map(GroupListing::groupId)
            .filter(id -> id.equals(groupOf(pool)) || id.startsWith(privatePrefix(run)))
            .toList();
    return groups.stream()
        .flatMap(group -> membersOf(cluster, group).stream())
        .map(PoolThread::worker)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The threads that a named pool has now. */
  public static List<PoolThread> threads(Cluster cluster, String pool) {
    return membersOf(cluster, groupOf(pool));
  }

  private static List<PoolThread> membersOf(Cluster cluster, String group) {
    try {
      var described = cluster.admin().describeConsumerGroups(List.of(group)).all();
      return cluster.await(described, "list workers").values().stream()
          .flatMap(description -> description.members().stream())
          .map(m -> PoolThread.of(m.clientId(), m.assignment().topicPartitions().stream()))
          .toList();
    } catch (ClusterException e) {
      if (e.getCause() instanceof GroupIdNotFoundException) {
        return List.of();
      }
      throw e;
    }
  }

  /** Where a named pool stood in each partition of the cases topic when it last committed. */
  public static Map<TopicPartition, Long> positions(Cluster cluster, String pool) {
    Map<TopicPartition, Long> positions =
        cluster.offsets(List.of(Topics.CASES), OffsetSpec.earliest());
    var committed = cluster.admin().listConsumerGroupOffsets(groupOf(pool));
    cluster
        .await(committed.partitionsToOffsetAndMetadata(), "list the offsets of the pool")
        .forEach(
            (partition, at) ->
                positions.computeIfPresent(
                    partition, (same, first) -> at == null ? first : Math.max(first, at.offset())));
    return positions;
  }
}
