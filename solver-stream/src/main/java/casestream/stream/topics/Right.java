package casestream.stream.topics;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.jspecify.annotations.Nullable;

/** What an ACL allows on a topic. Kafka's own errors do not say which right was missing. */
public enum Right {
  READ("Read"),
  WRITE("Write"),
  DESCRIBE("Describe"),
  DESCRIBE_CONFIGS("DescribeConfigs"),
  CREATE("Create"),
  ALTER("Alter"),
  DELETE("Delete");

  private final String operation;

  /** Takes the name that {@code kafka-acls.sh} has for it. */
  Right(String operation) {
    this.operation = operation;
  }

  /** Throws if the cluster said, when this connection was made, that the user lacks this right. */
  public void requireOn(Collection<String> topics, Cluster cluster) {
    List<String> lacking =
        topics.stream()
            .filter(topic -> isRefused(cluster.describe(topic).authorizedOperations()))
            .toList();
    if (!lacking.isEmpty()) {
      throw new ClusterException(
          "cannot use the topics", new TopicAuthorizationException(lackingOn(lacking)));
    }
  }

  /** The topic was described, so a list without that right is of a cluster that does not say. */
  private boolean isRefused(@Nullable Set<AclOperation> allowed) {
    return allowed != null
        && allowed.contains(AclOperation.DESCRIBE)
        && !allowed.contains(AclOperation.valueOf(name()));
  }

  /** Such as {@code this Kafka user lacks the Delete right on casestream.blobs}. */
  public String lackingOn(Collection<String> topics) {
    return "this Kafka user lacks the %s right on %s"
        .formatted(operation, String.join(", ", new TreeSet<>(topics)));
  }
}
