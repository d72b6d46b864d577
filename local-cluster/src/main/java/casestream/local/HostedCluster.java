package casestream.local;

import casestream.pipeline.files.DataDirectory;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.StopSignal;
import casestream.pipeline.messages.UnfinishedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The broker and the registry of a data directory, for as long as this process runs them. */
final class HostedCluster {
  /** A host that is killed loses its claims a moment before it loses its ports. */
  private static final Duration PORT_PATIENCE = Duration.ofSeconds(5);

  private final DataDirectory directory;
  private final Listener listener;
  private final StopSignal stop;
  private @Nullable EmbeddedRegistry registry;
  private @Nullable PortRelay relay;
  private @Nullable EmbeddedBroker broker;

  HostedCluster(DataDirectory directory, Listener listener, StopSignal stop) {
    this.directory = directory;
    this.listener = listener;
    this.stop = stop;
  }

  /**
   * The caller must be the directory's host, and call {@link #stop} even if this fails.
   *
   * @param shared the ports for the directory's commands
   * @param served where to listen as well, for other machines and clients; null for nowhere
   */
  BrokerHost start(ListenAddress shared, @Nullable ListenAddress served) throws IOException {
    awaitFree(shared);
    ListenAddress main = served == null ? shared : served;
    Properties settings;
    BrokerHost self;
    // Held together, so that no free port is picked twice.
    try (ServerSocket sharedBroker = ListenAddress.reserve(shared.address(), shared.brokerPort());
        ServerSocket servedBroker =
            served == null ? null : ListenAddress.reserve(served.address(), served.brokerPort())) {
      registry = new EmbeddedRegistry(directory.schemasFile(), main.address(), main.registryPort());
      int sharedRegistry =
          served == null ? registry.port() : relay(shared, served, registry.port());
      String local = ListenAddress.join(shared.host(), sharedBroker.getLocalPort());
      settings = BrokerSettings.of(directory.brokerLogs(), local, local, freeAddress());
      String address = local;
      if (servedBroker != null) {
        int port = servedBroker.getLocalPort();
        address = main.advertised(port);
        BrokerSettings.addServed(settings, ListenAddress.join(main.host(), port), address);
      }
      self =
          new BrokerHost(
              ProcessHandle.current().pid(),
              served != null,
              address,
              "http://" + main.advertised(registry.port()),
              new ListenAddress(shared.host(), sharedBroker.getLocalPort(), sharedRegistry));
    }
    Preload.awaitBroker();
    broker = EmbeddedBroker.start(directory, settings, listener, stop);
    return self;
  }

  private static void awaitFree(ListenAddress ports) throws IOException {
    long deadline = System.nanoTime() + PORT_PATIENCE.toNanos();
    while (true) {
      try {
        ports.requireFree();
        return;
      } catch (UnfinishedException taken) {
        if (System.nanoTime() - deadline > 0) {
          throw taken;
        }
        LockSupport.parkNanos(20_000_000);
      }
    }
  }

  /** Makes the served registry answer on the shared port too, and returns that port. */
  private int relay(ListenAddress shared, ListenAddress served, int registryPort) {
    InetAddress target = served.address().isAnyLocalAddress() ? shared.address() : served.address();
    relay =
        new PortRelay(
            ListenAddress.reserve(shared.address(), shared.registryPort()),
            new InetSocketAddress(target, registryPort));
    return relay.port();
  }

  private static String freeAddress() throws IOException {
    try (ServerSocket free = ListenAddress.reserve(ListenAddress.PRIVATE.address(), 0)) {
      return ListenAddress.join(ListenAddress.LOOPBACK, free.getLocalPort());
    }
  }

  /** Whether the broker has stopped, so that another may use its files. */
  boolean stop() throws IOException {
    boolean hasStopped = broker == null || broker.stop();
    if (relay != null) {
      relay.close();
    }
    if (registry != null) {
      registry.close();
    }
    return hasStopped;
  }
}
