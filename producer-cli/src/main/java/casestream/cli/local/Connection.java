package casestream.cli.local;

import casestream.cli.console.Terminal;
import casestream.stream.topics.Blobs;
import casestream.stream.topics.ClientSettings;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunBoard;
import casestream.stream.topics.Texts;
import casestream.stream.topics.TopicLayout;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command works with: a cluster, embedded or not, and the user's data directory. */
public final class Connection implements Closeable {
  private final Terminal terminal;
  private final DataDirectory directory;
  private final @Nullable LocalCluster local;
  private final Cluster cluster;
  private final RunBoard board;

  private Connection(
      Terminal terminal, DataDirectory directory, @Nullable LocalCluster local, Cluster cluster) {
    this.terminal = terminal;
    this.directory = directory;
    this.local = local;
    this.cluster = cluster;
    this.board = RunBoard.follow(cluster);
  }

  /** Connects to the cluster that {@code config} names. */
  public static Connection remote(
      Terminal terminal, DataDirectory directory, Map<String, String> config, TopicLayout layout) {
    Cluster cluster = connect(config, layout, terminal);
    cluster.checkRetention();
    return new Connection(terminal, directory, null, cluster);
  }

  /** Connects to the data directory's own cluster, and starts it if need be. */
  public static Connection local(
      Terminal terminal,
      DataDirectory directory,
      Map<String, String> config,
      TopicLayout layout,
      Access access,
      @Nullable Listen listen)
      throws IOException {
    LocalCluster local = new LocalCluster(directory, terminal);
    try {
      Holder holder = local.reach(access, listen == null ? Listen.PRIVATE : listen);
      Map<String, String> settings = new HashMap<>(config);
      settings.put("bootstrap.servers", holder.bootstrapServer());
      settings.put("schema.registry.url", holder.registryUrl());
      Cluster cluster = connect(settings, layout, terminal);
      return new Connection(terminal, directory, local, cluster);
    } catch (IOException | RuntimeException e) {
      local.close();
      throw e;
    }
  }

  private static Cluster connect(
      Map<String, String> config, TopicLayout layout, Terminal terminal) {
    Preload.awaitClients();
    return Cluster.connect(new ClientSettings(config), layout, terminal);
  }

  public Terminal terminal() {
    return terminal;
  }

  public DataDirectory directory() {
    return directory;
  }

  public Cluster cluster() {
    return cluster;
  }

  public RunBoard board() {
    return board;
  }

  public Texts texts() {
    return new Blobs(cluster);
  }

  /** Whether the cluster keeps its records in the data directory. */
  public boolean isEmbedded() {
    return local != null;
  }

  /** Whether the broker runs in this command, so that no other publisher or worker is about. */
  public boolean isAlone() {
    return local != null && local.isHosted();
  }

  @Override
  public void close() throws IOException {
    board.close();
    cluster.close();
    if (local != null) {
      local.close();
    }
  }
}
