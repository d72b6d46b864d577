package casestream.stream.topics;

import java.util.Collection;
import java.util.TreeSet;

/** What an ACL allows on a topic. Kafka's own errors do not say which right was missing. */
public enum Right {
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

  /** Such as {@code this Kafka user lacks the Delete right on casestream.blobs}. */
  public String lackingOn(Collection<String> topics) {
    return "this Kafka user lacks the %s right on %s"
        .formatted(operation, String.join(", ", new TreeSet<>(topics)));
  }
}
