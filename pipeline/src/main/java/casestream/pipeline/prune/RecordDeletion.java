package casestream.pipeline.prune;

import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.Right;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.clients.admin.DeleteRecordsResult;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.PolicyViolationException;

/**
 * Deletes the start of partitions.
 *
 * @param cuts the first offset to keep in each partition
 */
record RecordDeletion(Cluster cluster, Map<TopicPartition, Long> cuts) {
  /**
   * Throws unless Kafka lets this user cut every partition. It asks to delete what lies before
   * offset 0, which is nothing, and which Kafka checks like any other deletion.
   */
  void requireAllowed() {
    Map<TopicPartition, Long> nothing = new HashMap<>(cuts);
    nothing.replaceAll((partition, cut) -> 0L);
    Set<String> forbidden = new TreeSet<>();
    Set<String> compacted = new TreeSet<>();
    for (var answer : deleteBefore(nothing).lowWatermarks().entrySet()) {
      String topic = answer.getKey().topic();
      try {
        cluster.await(answer.getValue(), "delete records of " + topic + ", so nothing was pruned");
      } catch (ClusterException e) {
        if (e.getCause() instanceof AuthorizationException) {
          forbidden.add(topic);
        } else if (e.getCause() instanceof PolicyViolationException) {
          compacted.add(topic);
        } else {
          throw e;
        }
      }
    }
    List<String> obstacles = new ArrayList<>();
    if (!forbidden.isEmpty()) {
      obstacles.add(Right.DELETE.lackingOn(forbidden));
    }
    if (!compacted.isEmpty()) {
      obstacles.add(
          "the policy of %s forbids deleting records; set cleanup.policy to delete"
              .formatted(String.join(", ", compacted)));
    }
    if (!obstacles.isEmpty()) {
      throw new UnfinishedException("nothing was pruned: " + String.join(", and ", obstacles));
    }
  }

  void carryOut() {
    cluster.await(
        deleteBefore(cuts).all(),
        "delete the records of the pruned runs (prune again to free them)");
  }

  private DeleteRecordsResult deleteBefore(Map<TopicPartition, Long> offsets) {
    Map<TopicPartition, RecordsToDelete> deletions = new HashMap<>();
    offsets.forEach(
        (partition, cut) -> deletions.put(partition, RecordsToDelete.beforeOffset(cut)));
    return cluster.admin().deleteRecords(deletions);
  }
}
