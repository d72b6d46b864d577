package casestream.local;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;

/** A broker with none of the embedded one's tuning, behind TLS and a password, and a registry. */
public final class GuardedBroker implements AutoCloseable {
  private final KafkaRaftServer server;
  private final EmbeddedRegistry registry;
  private final String address;

  public GuardedBroker(Path folder, Path keyStore, String storePassword, String userPassword)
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
    settings.put("listeners", "SASL_SSL://" + address + ",CONTROLLER://" + controller);
    settings.put("listener.security.protocol.map", "SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT");
    settings.put("inter.broker.listener.name", "SASL_SSL");
    settings.put("offsets.topic.replication.factor", "1");
    settings.put("sasl.enabled.mechanisms", "PLAIN");
    settings.put("sasl.mechanism.inter.broker.protocol", "PLAIN");
    settings.put(
        "listener.name.sasl_ssl.plain.sasl.jaas.config",
        "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"coach\" password=\"%s\" user_coach=\"%1$s\";"
            .formatted(userPassword));
    for (String store : new String[] {"ssl.keystore.", "ssl.truststore."}) {
      settings.put(store + "location", keyStore.toString());
      settings.put(store + "password", storePassword);
    }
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
