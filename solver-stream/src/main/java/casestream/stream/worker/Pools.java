package casestream.stream.worker;

import casestream.stream.topics.Cluster;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.GroupListing;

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
    Set<String> workers = new TreeSet<>();
    for (ConsumerGroupDescription group :
        cluster
            .await(cluster.admin().describeConsumerGroups(groups).all(), "list workers")
            .values()) {
      group.members().forEach(m -> workers.add(m.clientId().replaceAll("-StreamThread-.*", "")));
    }
    return workers;
  }
}
