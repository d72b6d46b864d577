package casestream.local;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.security.plain.PlainLoginModule;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.authorizer.StandardAuthorizer;

/** A broker with none of the embedded one's tuning, behind a password, and a registry. */
public final class GuardedBroker implements AutoCloseable {
  /** The user whom no ACL restricts. */
  public static final String ADMINISTRATOR = "coach";

  private final KafkaRaftServer server;
  private final EmbeddedRegistry registry;
  private final String address;

  /** Behind TLS too, with the administrator as its only user. */
  public GuardedBroker(Path folder, Path keyStore, String storePassword, String userPassword)
      throws Exception {
    this(
        folder,
        "SASL_SSL",
        Map.of(ADMINISTRATOR, userPassword),
        Map.of(
            "ssl.keystore.location",
            keyStore.toString(),
            "ssl.keystore.password",
            storePassword,
            "ssl.truststore.location",
            keyStore.toString(),
            "ssl.truststore.password",
            storePassword));
  }

  /** With ACLs and a {@link TopicPolicy}, and with no TLS. A user's password is the user's name. */
  public static GuardedBroker managed(Path folder, List<String> users) throws Exception {
    Map<String, String> passwords = new HashMap<>(Map.of(ADMINISTRATOR, ADMINISTRATOR));
    users.forEach(user -> passwords.put(user, user));
    return new GuardedBroker(
        folder,
        "SASL_PLAINTEXT",
        passwords,
        Map.of(
            "authorizer.class.name",
            StandardAuthorizer.class.getName(),
            // The broker is anonymous on the controller's listener.
            "super.users",
            "User:ANONYMOUS;User:" + ADMINISTRATOR,
            "create.topic.policy.class.name",
            TopicPolicy.class.getName(),
            // Defaults that a topic of ours must override.
            "log.retention.bytes",
            Long.toString(250L << 30),
            "message.max.bytes",
            "500000",
            // These two only save time.
            "group.initial.rebalance.delay.ms",
            "0",
            "offsets.topic.num.partitions",
            "1"));
  }

  /** A {@code sasl.jaas.config} without its final semicolon. */
  public static String login(String user, String password) {
    return "%s required username=\"%s\" password=\"%s\""
        .formatted(PlainLoginModule.class.getName(), user, password);
  }

  private GuardedBroker(
      Path folder, String protocol, Map<String, String> passwords, Map<String, String> more)
      throws Exception {
    InetAddress loopback = InetAddress.getByName(ListenAddress.LOOPBACK);
    String controller;
    try (ServerSocket first = ListenAddress.reserve(loopback, 0);
        ServerSocket second = ListenAddress.reserve(loopback, 0)) {
      address = ListenAddress.join(ListenAddress.LOOPBACK, first.getLocalPort());
      controller = ListenAddress.join(ListenAddress.LOOPBACK, second.getLocalPort());
    }
    Properties settings = new Properties();
    settings.put("process.roles", "broker,controller");
    settings.put("node.id", "1");
    settings.put("log.dirs", folder.resolve("kafka").toString());
    settings.put("controller.quorum.voters", "1@" + controller);
    settings.put("controller.listener.names", "CONTROLLER");
    settings.put("listeners", protocol + "://" + address + ",CONTROLLER://" + controller);
    settings.put(
        "listener.security.protocol.map", protocol + ":" + protocol + ",CONTROLLER:PLAINTEXT");
    settings.put("inter.broker.listener.name", protocol);
    settings.put("offsets.topic.replication.factor", "1");
    settings.put("sasl.enabled.mechanisms", "PLAIN");
    settings.put("sasl.mechanism.inter.broker.protocol", "PLAIN");
    StringBuilder jaas = new StringBuilder(login(ADMINISTRATOR, passwords.get(ADMINISTRATOR)));
    passwords.forEach((user, password) -> jaas.append(" user_%s=\"%s\"".formatted(user, password)));
    settings.put(
        "listener.name." + protocol.toLowerCase(Locale.ROOT) + ".plain.sasl.jaas.config",
        jaas + ";");
    settings.putAll(more);
    EmbeddedBroker.format(folder.resolve("kafka"));
    server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    server.startup();
    registry = new EmbeddedRegistry(folder.resolve("schemas.json"), loopback, 0);
  }

  public String address() {
    return address;
  }

  public String registryUrl() {
    return "http://" + ListenAddress.join(ListenAddress.LOOPBACK, registry.port());
  }

  @Override
  public void close() {
    registry.close();
    server.shutdown();
  }
}
