package casestream.stream.topics;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.utils.Utils;

/** The first request to a cluster. Kafka's clients retry in silence, so this finds the cause. */
final class ConnectionProbe {
  private static final int ANSWER_MILLIS = 7_000;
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

  static int countBrokers(Admin admin, ClientSettings settings) {
    String what = "cannot use Kafka at " + settings.bootstrapServers();
    try {
      var options = new DescribeClusterOptions().timeoutMs(ANSWER_MILLIS);
      return admin.describeCluster(options).nodes().get().size();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TimeoutException) {
        throw new ClusterException(what + ": " + diagnose(settings.bootstrapServers()));
      }
      throw new ClusterException(what, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ClusterException(what, e);
    }
  }

  private static String diagnose(String servers) {
    String first = servers.split(",", -1)[0].strip();
    try (Socket socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(Utils.getHost(first), Utils.getPort(first)), CONNECT_MILLIS);
      return "the port is open, but no broker answered; check security.protocol in"
          + " --command-config, and the address that the broker advertises";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
