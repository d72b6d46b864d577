package casestream.stream.topics;

import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.utils.Utils;

/** The first request to a cluster. Kafka's clients retry in silence, so this finds the cause. */
final class ConnectionProbe {
  private static final String LIMIT = AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG;
  private static final String HANGS_UP =
      "the port is open, but every connection ends with no answer; check security.protocol in"
          + " --command-config, and the address that the broker advertises";
  private static final String ADVERTISED =
      "a broker answered, but the address that it advertises takes no connection";

  // Kafka's own defaults.
  private static final int DEFAULT_LIMIT_MILLIS = 60_000;
  private static final int DEFAULT_REQUEST_MILLIS = 30_000;

  private static final int QUIET_MILLIS = 7_000;
  private static final int STEP_MILLIS = 200;
  private static final int CONNECT_MILLIS = 1_000;

  private ConnectionProbe() {}

  static Admin admin(ClientSettings settings) {
    try {
      // Once connected, requests outlast an outage. The command says that it waits.
      return Admin.create(
          settings.over(
              Map.of(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE)));
    } catch (KafkaException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        // The JAAS parser quotes the text around a mistake, which may be the password.
        if (isFromJaasParser(cause)) {
          throw new ClusterException("sasl.jaas.config is missing or cannot be parsed");
        }
      }
      throw new ClusterException("cannot use Kafka at " + settings.bootstrapServers(), e);
    }
  }

  private static boolean isFromJaasParser(Throwable cause) {
    StackTraceElement[] stack = cause.getStackTrace();
    return stack.length > 0 && stack[0].getClassName().contains(".Jaas");
  }

  /** Waits for a broker that is slow, and says so, but not for one that will never answer. */
  static int countBrokers(
      Admin admin, ClientSettings settings, ClusterListener listener, Cancellation cancellation) {
    String servers = settings.bootstrapServers();
    String what = "cannot use Kafka at " + servers;
    int limit = settings.millis(LIMIT, DEFAULT_LIMIT_MILLIS);
    int requestLimit =
        settings.millis(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, DEFAULT_REQUEST_MILLIS);
    // The limit is kept here: when a call times out, the client closes its connection.
    var options = new DescribeClusterOptions().timeoutMs(Integer.MAX_VALUE);
    KafkaFuture<Collection<Node>> nodes = admin.describeCluster(options).nodes();
    long start = System.nanoTime();
    while (!answers(nodes, what)) {
      cancellation.check();
      long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      if (waited < Math.min(QUIET_MILLIS, limit)) {
        continue;
      }
      String delay =
          switch (ConnectionCounts.of(admin).symptom(waited / Math.max(1, requestLimit))) {
            case NO_CONNECTION -> throw new ClusterException(what + ": " + unreachable(servers));
            case HANGS_UP -> throw new ClusterException(what + ": " + HANGS_UP);
            case ADVERTISED_ADDRESS_FAILS -> throw new ClusterException(what + ": " + ADVERTISED);
            case ADVERTISED_ADDRESS_IS_SILENT -> ADVERTISED;
            case SLOW -> "the broker took the connection, but is slow to answer";
          };
      if (waited >= limit) {
        throw new ClusterException(
            "%s: %s; gave up after %d ms (%s)".formatted(what, delay, limit, LIMIT));
      }
      listener.waiting("waiting for Kafka at " + servers + ": " + delay);
    }
    return nodes.toCompletionStage().toCompletableFuture().join().size();
  }

  private static boolean answers(Future<?> request, String what) {
    try {
      request.get(STEP_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      throw new ClusterException(what, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ClusterException(what, e);
    }
  }

  /** The system's own words for why the first address takes no connection. */
  private static String unreachable(String servers) {
    String first = servers.split(",", -1)[0].strip();
    try (Socket socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(Utils.getHost(first), Utils.getPort(first)), CONNECT_MILLIS);
      return "the port has only just opened; try again";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
