package casestream.local;

import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.messages.StoppedException;
import casestream.stream.topics.ClusterException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.Feature;
import org.apache.kafka.server.common.MetadataVersion;
import org.apache.kafka.server.util.ShutdownableThread;

/** A real Kafka broker and controller inside this process, with its data on disk. */
final class EmbeddedBroker implements AutoCloseable {
  private static final long STEP_MILLIS = 5;
  private static final long SHUTDOWN_STEPS = 10_000 / STEP_MILLIS;

  private final KafkaRaftServer server;
  private final String address;
  private volatile boolean failed;

  private EmbeddedBroker(KafkaRaftServer server, String address) {
    this.server = server;
    this.address = address;
  }

  /** The caller must hold the data directory's lock. */
  static EmbeddedBroker start(Path logs, ListenAddress listen, StopSignal stop) throws IOException {
    if (logs.toString().contains(",")) {
      throw new BadInputException(
          "Kafka cannot keep data under a path with a comma; use --data-dir");
    }
    Properties settings;
    String address;
    try (ServerSocket broker = ListenAddress.reserve(listen.address(), listen.brokerPort());
        ServerSocket controller = ListenAddress.reserve(ListenAddress.PRIVATE.address(), 0)) {
      address = listen.advertised(broker.getLocalPort());
      settings =
          BrokerSettings.of(
              logs,
              ListenAddress.join(listen.host(), broker.getLocalPort()),
              address,
              ListenAddress.join(ListenAddress.LOOPBACK, controller.getLocalPort()));
    }
    try {
      if (!Files.exists(logs.resolve("meta.properties"))) {
        format(logs);
      }
      EmbeddedBroker broker =
          new EmbeddedBroker(
              new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM), address);
      broker.reportFatalFaults(logs, stop);
      broker.server.startup();
      return broker;
    } catch (Exception e) {
      stop.check();
      throw new ClusterException("cannot start the broker in " + logs, e);
    }
  }

  static void format(Path logs) throws Exception {
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
        .setSupportedFeatures(Feature.PRODUCTION_FEATURES)
        .setNodeId(BrokerSettings.NODE_ID)
        .setClusterId(Uuid.randomUuid().toString())
        .setDirectories(List.of(logs.toString()))
        .setMetadataLogDirectory(logs.toString())
        .setControllerListenerName(BrokerSettings.CONTROLLER)
        .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
        .run();
  }

  /** By default, Kafka halts the process with no message when its disk fails. */
  private void reportFatalFaults(Path logs, StopSignal stop) {
    Exit.Procedure report =
        (status, message) -> {
          failed = true;
          boolean full = logs.toFile().getUsableSpace() < (4 << 20);
          StoppedException reason =
              StoppedException.because(
                  full
                      ? "the disk that holds " + logs + " is full; free some space, then prune"
                      : "the broker in " + logs + " failed; --verbose shows its log");
          stop.raise(reason);
          throw reason;
        };
    Exit.setHaltProcedure(report);
    Exit.setExitProcedure(report);
  }

  String address() {
    return address;
  }

  /** A clean stop spares the next start a recovery, but nothing is lost without one. */
  @Override
  public void close() {
    if (failed) {
      return;
    }
    Thread stopper = new Thread(server::shutdown, "broker-shutdown");
    stopper.setDaemon(true);
    stopper.start();
    List<ShutdownableThread> timerThreads = timerThreads();
    try {
      for (long step = 0; step < SHUTDOWN_STEPS && stopper.isAlive(); step++) {
        stopper.join(STEP_MILLIS);
        timerThreads.stream()
            .filter(ShutdownableThread::isShutdownInitiated)
            .forEach(Thread::interrupt);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Told to stop, this timer thread first sleeps out its 200 ms. It has no state to save. */
  private static List<ShutdownableThread> timerThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("raft-expiration-reaper"))
        .filter(ShutdownableThread.class::isInstance)
        .map(ShutdownableThread.class::cast)
        .toList();
  }
}
