package casestream.pipeline.runs;

import casestream.pipeline.messages.Listener;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.ClientSettings;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.TopicLayout;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;

/** An open cluster: its clients and its run events. */
public final class Connection implements Closeable {
  private final Cluster cluster;
  private final RunEventLog events;
  private final Hosting hosting;
  private final Closeable host;

  /** Who runs the broker. */
  public enum Hosting {
    /** Somebody else: the cluster is the user's own, or was given by its address. */
    EXTERNAL,
    /** Another process, on this data directory. */
    OTHER_PROCESS,
    /** This process, so no other publisher or worker can be connected to it. */
    THIS_PROCESS
  }

  /** {@code host} keeps the broker running, and is closed last. */
  public Connection(Cluster cluster, Hosting hosting, Closeable host) {
    this.cluster = cluster;
    this.hosting = hosting;
    this.host = host;
    this.events = RunEventLog.follow(cluster);
  }

  /** Connects to the cluster that {@code config} names. */
  public static Connection external(
      Map<String, String> config,
      TopicLayout layout,
      Listener listener,
      Cancellation cancellation) {
    Cluster cluster = Cluster.connect(new ClientSettings(config), layout, listener, cancellation);
    cluster.checkRetention();
    return new Connection(cluster, Hosting.EXTERNAL, () -> {});
  }

  public Cluster cluster() {
    return cluster;
  }

  public RunEventLog events() {
    return events;
  }

  public Hosting hosting() {
    return hosting;
  }

  @Override
  public void close() throws IOException {
    try (host) {
      events.close();
      cluster.close();
    }
  }
}
