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
import java.util.function.Supplier;

/** An open cluster: its clients and its run events. */
public final class Connection implements Closeable {
  private final Cluster cluster;
  private final RunEventLog events;
  private final Supplier<Hosting> hosting;
  private final Closeable host;

  /** Who runs the broker. */
  public enum Hosting {
    /** Somebody else: the cluster is the user's own, or was given by its address. */
    EXTERNAL,
    /** One of several processes that use this data directory. */
    SHARED,
    /** This process, and no other publisher or worker is connected to it. */
    THIS_PROCESS
  }

  /** {@code host} keeps the broker running, and is closed last. */
  public Connection(Cluster cluster, Supplier<Hosting> hosting, Closeable host) {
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
    return new Connection(cluster, () -> Hosting.EXTERNAL, () -> {});
  }

  public Cluster cluster() {
    return cluster;
  }

  public RunEventLog events() {
    return events;
  }

  /** As it is now: other commands join a data directory and leave it at any time. */
  public Hosting hosting() {
    return hosting.get();
  }

  @Override
  public void close() throws IOException {
    try (host) {
      events.close();
      cluster.close();
    }
  }
}
