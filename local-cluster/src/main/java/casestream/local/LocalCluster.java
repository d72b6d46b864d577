package casestream.local;

import casestream.local.repair.OffsetPadding;
import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.Connection.Hosting;
import casestream.stream.topics.ClientSettings;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.ClusterException;
import casestream.stream.topics.TopicLayout;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The cluster of a data directory: started in this process, or found running in another. */
public final class LocalCluster {
  private static final long LARGE_BYTES = 4L << 30;

  /** Longer than a killed host keeps its claims after it has stopped answering. */
  private static final long DYING_MILLIS = 250;

  private final DataDirectory directory;
  private final Listener listener;
  private final StopSignal stop;

  /** {@code stop} is raised if the broker fails. */
  public LocalCluster(DataDirectory directory, Listener listener, StopSignal stop) {
    this.directory = directory;
    this.listener = listener;
    this.stop = stop;
  }

  /**
   * Connects to the cluster, and starts it if need be. It runs until the connection is closed.
   *
   * @param listen where a {@code serve} listens
   * @param config the user's client properties
   */
  public Connection connect(
      Access access, ListenAddress listen, Map<String, String> config, TopicLayout layout)
      throws IOException {
    stop.check();
    warnIfLarge();
    Membership membership = new Membership(directory, listener, stop);
    Closeable opened = membership;
    try {
      BrokerHost host = membership.enter(access, listen);
      Map<String, String> given = new HashMap<>(config);
      given.put("bootstrap.servers", host.bootstrapServer());
      given.put("schema.registry.url", host.registryUrl());
      ClientSettings settings = new ClientSettings(given);
      Preload.awaitClients();
      Connection connection =
          new Connection(
              membership.enteredAsHost()
                  ? Cluster.connect(settings, layout, listener, stop)
                  : connectAsGuest(membership, host, settings, layout),
              () -> membership.isAlone() ? Hosting.THIS_PROCESS : Hosting.SHARED,
              membership);
      opened = connection;
      if (membership.enteredAsHost()) {
        OffsetPadding.padIfRequested(directory, connection, listener);
        membership.admitGuests(host);
      }
      return connection;
    } catch (IOException | RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  private void warnIfLarge() {
    long bytes = directory.storedBytes();
    if (bytes > LARGE_BYTES) {
      listener.warning(
          "%s holds %s of stored runs; 'casestream prune' deletes old ones"
              .formatted(directory.root(), Quantities.bytes(bytes)));
    }
  }

  /** A first request does not wait out an outage, so it is made again if the host has changed. */
  private Cluster connectAsGuest(
      Membership membership, BrokerHost first, ClientSettings settings, TopicLayout layout)
      throws IOException {
    BrokerHost host = first;
    while (true) {
      try {
        return Cluster.connect(settings, layout, listener, stop);
      } catch (ClusterException e) {
        stop.pause(DYING_MILLIS);
        long asked = host.pid();
        if (host.shared() == null || membership.host().filter(h -> h.pid() == asked).isPresent()) {
          throw new ClusterException(
              "cannot use the broker that process %d runs in %s".formatted(asked, directory.root()),
              e);
        }
        host = awaitHost(membership);
      }
    }
  }

  private BrokerHost awaitHost(Membership membership) throws IOException {
    Optional<BrokerHost> host = membership.host();
    while (host.isEmpty()) {
      listener.waiting("waiting for the broker in " + directory.root() + " to start again");
      stop.pause(50);
      host = membership.host();
    }
    return host.get();
  }
}
