package casestream.local;

import casestream.local.repair.StorageRepair;
import casestream.local.repair.StorageRepair.Bootstrap;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.messages.UnfinishedException;
import casestream.stream.topics.ClusterException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.Feature;
import org.apache.kafka.server.common.MetadataVersion;
import org.apache.kafka.server.util.ShutdownableThread;

/** A real Kafka broker and controller inside this process, with its data on disk. */
final class EmbeddedBroker {
  private static final long STEP_MILLIS = 5;
  private static final long SHUTDOWN_STEPS = 10_000 / STEP_MILLIS;

  private final KafkaRaftServer server;
  private volatile boolean started;
  private volatile boolean failed;

  private EmbeddedBroker(KafkaRaftServer server) {
    this.server = server;
  }

  /** Repairs its files first, if need be. The caller must hold the data directory's lock. */
  static EmbeddedBroker start(
      DataDirectory directory, Properties settings, Listener listener, StopSignal stop)
      throws IOException {
    Path logs = directory.brokerLogs();
    if (logs.toString().contains(",")) {
      throw new BadInputException(
          "Kafka cannot keep data under a path with a comma; use --data-dir");
    }
    Optional<Bootstrap> bootstrap = StorageRepair.run(directory, BrokerSettings.NODE_ID, listener);
    try {
      if (bootstrap.isPresent()) {
        format(logs, bootstrap.get());
      }
      EmbeddedBroker broker =
          new EmbeddedBroker(
              new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM));
      broker.reportFatalFaults(logs, stop);
      broker.server.startup();
      broker.started = true;
      return broker;
    } catch (Exception e) {
      stop.check();
      ClusterException cause = new ClusterException("cannot start the broker in " + logs, e);
      UnfinishedException advised =
          new UnfinishedException(cause.getMessage() + adviceOnFailedStart(logs));
      advised.addSuppressed(e);
      throw advised;
    }
  }

  private static String adviceOnFailedStart(Path logs) {
    return "; if its files are damaged, " + StorageRepair.wayOn(logs);
  }

  static void format(Path logs) throws Exception {
    format(logs, Bootstrap.empty());
  }

  private static void format(Path logs, Bootstrap bootstrap) throws Exception {
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
        .setSupportedFeatures(Feature.PRODUCTION_FEATURES)
        .setNodeId(BrokerSettings.NODE_ID)
        .setClusterId(bootstrap.clusterId())
        .setAdditionalBootstrapRecords(bootstrap.records())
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
                      : "the broker in "
                          + logs
                          + " failed; --verbose shows its log"
                          + (started ? "" : adviceOnFailedStart(logs)));
          stop.raise(reason);
          throw reason;
        };
    Exit.setHaltProcedure(report);
    Exit.setExitProcedure(report);
  }

  /**
   * A clean stop spares the next start a recovery, but nothing is lost without one.
   *
   * @return whether it has stopped
   */
  boolean stop() {
    if (failed) {
      return false;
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
    return !stopper.isAlive();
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
