package casestream.local;

import java.nio.file.Path;
import java.util.Properties;

/** The embedded broker's settings. Clients rely on none of them. */
final class BrokerSettings {
  static final int NODE_ID = 1;
  static final String CONTROLLER = "CONTROLLER";

  private BrokerSettings() {}

  /**
   * Adds the listener of a {@code serve}. Clients are sent on to the listener that they came by.
   */
  static void addServed(Properties settings, String bind, String advertised) {
    settings.put("listeners", settings.get("listeners") + ",SERVED://" + bind);
    settings.put(
        "advertised.listeners", settings.get("advertised.listeners") + ",SERVED://" + advertised);
    settings.put(
        "listener.security.protocol.map",
        "PLAINTEXT:PLAINTEXT,SERVED:PLAINTEXT," + CONTROLLER + ":PLAINTEXT");
  }

  static Properties of(Path logs, String bind, String advertised, String controller) {
    Properties settings = new Properties();
    settings.put("process.roles", "broker,controller");
    settings.put("node.id", Integer.toString(NODE_ID));
    settings.put("log.dirs", logs.toString());
    settings.put("controller.quorum.voters", NODE_ID + "@" + controller);
    settings.put("controller.listener.names", CONTROLLER);
    settings.put("listeners", "PLAINTEXT://" + bind + "," + CONTROLLER + "://" + controller);
    settings.put("advertised.listeners", "PLAINTEXT://" + advertised);
    // A mistyped topic should be an error, and ours need their own settings.
    settings.put("auto.create.topics.enable", "false");

    // One node cannot replicate, and each partition adds to the time of a start.
    settings.put("offsets.topic.num.partitions", "1");
    settings.put("offsets.topic.replication.factor", "1");
    settings.put("transaction.state.log.replication.factor", "1");
    settings.put("transaction.state.log.min.isr", "1");
    settings.put("share.coordinator.state.topic.replication.factor", "1");
    settings.put("share.coordinator.state.topic.min.isr", "1");
    // The default waits 3 s for more members before a group starts.
    settings.put("group.initial.rebalance.delay.ms", "0");
    // After a hard exit, the broker cannot register again until its old session has expired.
    settings.put("broker.session.timeout.ms", "2000");
    settings.put("broker.heartbeat.interval.ms", "500");
    // A pool that is idle for weeks should not read every stored run again.
    settings.put("offsets.retention.minutes", Integer.toString(10 * 365 * 24 * 60));

    // A start replays the metadata log from its last snapshot, so keep that stretch short.
    settings.put("metadata.max.idle.interval.ms", "0");
    settings.put("metadata.log.max.record.bytes.between.snapshots", Integer.toString(64 << 10));
    settings.put("offsets.topic.segment.bytes", Integer.toString(1 << 20));

    // Pruning frees whole segments, and must do so before the command that asked for it ends.
    settings.put("log.segment.bytes", Integer.toString(8 << 20));
    settings.put("log.segment.delete.delay.ms", "0");
    settings.put("log.initial.task.delay.ms", "500");
    settings.put("log.retention.check.interval.ms", "500");

    // The defaults are sized for a server that has the machine to itself.
    settings.put("log.cleaner.dedupe.buffer.size", Integer.toString(2 << 20));
    settings.put("num.network.threads", "2");
    settings.put("num.io.threads", "2");
    settings.put("background.threads", "2");
    settings.put("group.coordinator.threads", "1");
    // Let the system size socket buffers: Kafka's 100 KiB is less than one record.
    settings.put("socket.send.buffer.bytes", "-1");
    settings.put("socket.receive.buffer.bytes", "-1");
    // Nobody reads the metrics of a broker that lives for seconds.
    settings.put("metric.reporters", "");
    return settings;
  }
}
