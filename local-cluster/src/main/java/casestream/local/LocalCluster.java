package casestream.local;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.runs.Connection;
import casestream.stream.topics.ClientSettings;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.TopicLayout;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cluster of a data directory: started in this process, or found running in another. */
public final class LocalCluster implements Closeable {
  private static final long LARGE_BYTES = 4L << 30;

  private final DataDirectory directory;
  private final Listener listener;
  private final StopSignal stop;
  private final DirectoryLock lock;
  private @Nullable EmbeddedRegistry registry;
  private @Nullable EmbeddedBroker broker;

  /** {@code stop} is raised if the broker fails. */
  public LocalCluster(DataDirectory directory, Listener listener, StopSignal stop)
      throws IOException {
    this.directory = directory;
    this.listener = listener;
    this.stop = stop;
    lock = new DirectoryLock(directory);
  }

  /**
   * Connects to the cluster, and starts it if need be. The connection then owns this object, which
   * is closed at once if connecting fails.
   *
   * @param config the user's client properties
   * @param listen where a cluster that is started here listens
   */
  public Connection connect(
      Access access, ListenAddress listen, Map<String, String> config, TopicLayout layout)
      throws IOException {
    try {
      BrokerHost host = findOrStart(access, listen);
      Map<String, String> settings = new HashMap<>(config);
      settings.put("bootstrap.servers", host.bootstrapServer());
      settings.put("schema.registry.url", host.registryUrl());
      Preload.awaitClients();
      Cluster cluster = Cluster.connect(new ClientSettings(settings), layout, listener, stop);
      return new Connection(
          cluster,
          broker == null ? Connection.Hosting.OTHER_PROCESS : Connection.Hosting.THIS_PROCESS,
          this);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Finds a host that suits {@code access}, or becomes the host when there is none. */
  private BrokerHost findOrStart(Access access, ListenAddress listen) throws IOException {
    stop.check();
    long bytes = directory.storedBytes();
    if (bytes > LARGE_BYTES) {
      listener.warning(
          "%s holds %s of stored runs; 'casestream prune' deletes old ones"
              .formatted(directory.root(), Quantities.bytes(bytes)));
    }
    while (!lock.tryBecomeHost()) {
      Optional<BrokerHost> host = access == Access.BRIEF ? lock.joinAsGuest() : lock.host();
      if (host.isPresent() && mayUse(access, host.get())) {
        return host.get();
      }
      host.ifPresent(
          busy ->
              listener.waiting(
                  "waiting for process %d, which is using %s; with 'casestream serve' running, commands work side by side"
                      .formatted(busy.pid(), directory.root())));
      if (host.isEmpty()) {
        listener.waiting("waiting for the broker of another command in " + directory.root());
      }
      stop.pause(100);
    }
    if (access == Access.JOIN) {
      throw noServer();
    }
    return start(listen, access == Access.SERVE);
  }

  private boolean mayUse(Access access, BrokerHost host) {
    if (access == Access.SERVE && host.serving()) {
      throw new BadInputException(
          "process %d already serves %s at %s"
              .formatted(host.pid(), directory.root(), host.bootstrapServer()));
    }
    if (access == Access.JOIN && !host.serving()) {
      throw noServer();
    }
    return host.serving() || access == Access.BRIEF;
  }

  private static BadInputException noServer() {
    return new BadInputException(
        "there is no cluster to join: start 'casestream serve' first, or give --bootstrap-server"
            + " and --schema-registry");
  }

  private BrokerHost start(ListenAddress listen, boolean serving) throws IOException {
    registry =
        new EmbeddedRegistry(directory.schemasFile(), listen.address(), listen.registryPort());
    String registryUrl = "http://" + listen.advertised(registry.port());
    Preload.awaitBroker();
    broker = EmbeddedBroker.start(directory.brokerLogs(), listen, stop);
    BrokerHost self =
        new BrokerHost(ProcessHandle.current().pid(), serving, broker.address(), registryUrl);
    lock.publish(self);
    return self;
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      lock.withdraw();
      if (broker != null) {
        broker.close();
      }
      if (registry != null) {
        registry.close();
      }
    }
  }
}
