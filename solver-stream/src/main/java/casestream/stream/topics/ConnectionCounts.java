package casestream.stream.topics;

import org.apache.kafka.clients.admin.Admin;

/**
 * What a client has done on the network, from its metrics. Its exceptions say only "timed out".
 *
 * @param attempts the connections that it began
 * @param connections those of them that a server accepted
 */
record ConnectionCounts(long attempts, long connections, long requests, long responses) {
  /** A first request takes two: to the given address, and to an advertised one. One is spare. */
  private static final int NEEDED_CONNECTIONS = 3;

  /** Versions, perhaps twice, and metadata. The client asks again when it cannot reach a broker. */
  private static final int NEEDED_RESPONSES_EACH = 3;

  /** Why a first request has no answer. */
  enum Symptom {
    NO_CONNECTION,
    /** A broker closes a connection that speaks another protocol, and the client makes the next. */
    HANGS_UP,
    ADVERTISED_ADDRESS_FAILS,
    /** The client may yet find another broker, or the connection may only be slow. */
    ADVERTISED_ADDRESS_IS_SILENT,
    SLOW
  }

  static ConnectionCounts of(Admin admin) {
    return new ConnectionCounts(
        count(admin, "connection-close-total") + count(admin, "connection-count"),
        count(admin, "connection-creation-total"),
        count(admin, "request-total"),
        count(admin, "response-total"));
  }

  private static long count(Admin admin, String name) {
    return admin.metrics().values().stream()
        .filter(metric -> metric.metricName().group().equals("admin-client-metrics"))
        .filter(metric -> metric.metricName().name().equals(name))
        .mapToLong(metric -> ((Number) metric.metricValue()).longValue())
        .sum();
  }

  /** {@code timeouts} is how often the client itself may have hung up on a slow request. */
  Symptom symptom(long timeouts) {
    if (connections == 0) {
      return Symptom.NO_CONNECTION;
    }
    if (connections > NEEDED_CONNECTIONS + 2 * timeouts) {
      return Symptom.HANGS_UP;
    }
    boolean brokerAnswers =
        responses > 0 && (responses == requests || responses > NEEDED_RESPONSES_EACH * connections);
    long failures = attempts - connections;
    if (!brokerAnswers || failures <= 0) {
      return Symptom.SLOW;
    }
    return failures > NEEDED_CONNECTIONS
        ? Symptom.ADVERTISED_ADDRESS_FAILS
        : Symptom.ADVERTISED_ADDRESS_IS_SILENT;
  }
}
