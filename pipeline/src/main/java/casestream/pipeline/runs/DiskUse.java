package casestream.pipeline.runs;

import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;

/** The bytes that our data topics take on the brokers, every replica counted. */
public record DiskUse(Map<TopicPartition, Long> byPartition) {

  /** It is empty if the cluster will not say, which takes a right that many users lack. */
  public static DiskUse of(Cluster cluster) {
    Map<TopicPartition, Long> sizes = new HashMap<>();
    List<String> ours = Topics.data();
    try {
      List<Integer> brokers =
          cluster.await(cluster.admin().describeCluster().nodes(), "list the brokers").stream()
              .map(Node::id)
              .toList();
      cluster
          .await(cluster.admin().describeLogDirs(brokers).allDescriptions(), "measure the topics")
          .values()
          .stream()
          .flatMap(folders -> folders.values().stream())
          .flatMap(folder -> folder.replicaInfos().entrySet().stream())
          .filter(replica -> ours.contains(replica.getKey().topic()))
          .forEach(replica -> sizes.merge(replica.getKey(), replica.getValue().size(), Long::sum));
    } catch (ClusterException e) {
      sizes.clear();
    }
    return new DiskUse(sizes);
  }

  public boolean isKnown() {
    return !byPartition.isEmpty();
  }

  public long bytes() {
    return byPartition.values().stream().mapToLong(Long::longValue).sum();
  }
}
