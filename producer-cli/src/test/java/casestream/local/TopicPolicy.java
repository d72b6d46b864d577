package casestream.local;

import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** Refuses topics as managed clusters do, and without saying which setting is at fault. */
public final class TopicPolicy implements CreateTopicPolicy {
  public static final int MOST_PARTITIONS = 20;

  /** The broker makes the instance, so a test can reach only the class. */
  private static volatile Set<String> refused = Set.of();

  /** Each is a setting's name, or {@code name=value}. */
  public static void refuse(String... settings) {
    refused = Set.of(settings);
  }

  @Override
  public void validate(RequestMetadata request) {
    if (!request.topic().startsWith("casestream.")) {
      return;
    }
    if (request.numPartitions() > MOST_PARTITIONS) {
      throw new PolicyViolationException("too many partitions for your plan");
    }
    request
        .configs()
        .forEach(
            (name, value) -> {
              if (refused.contains(name) || refused.contains(name + "=" + value)) {
                throw new PolicyViolationException("not allowed here");
              }
            });
  }

  @Override
  public void configure(Map<String, ?> settings) {}

  @Override
  public void close() {}
}
