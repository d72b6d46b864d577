package casestream.cli.local;

import casestream.cli.console.Quantities;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cluster of a data directory: started in this process, or found running in another. */
final class LocalCluster implements Closeable {
  private static final long LARGE_BYTES = 4L << 30;

  private final DataDirectory directory;
  private final Terminal terminal;
  private final DirectoryLock lock;
  private @Nullable EmbeddedRegistry registry;
  private @Nullable EmbeddedBroker broker;

  LocalCluster(DataDirectory directory, Terminal terminal) throws IOException {
    this.directory = directory;
    this.terminal = terminal;
    lock = new DirectoryLock(directory);
  }

  /** Attaches to a holder that suits {@code access}, or becomes the holder when there is none. */
  Holder reach(Access access, Listen listen) throws IOException {
    terminal.checkpoint();
    long bytes = directory.storedBytes();
    if (bytes > LARGE_BYTES) {
      terminal.say(
          "warning: %s holds %s of stored runs; 'casestream prune' deletes old ones"
              .formatted(directory.root(), Quantities.bytes(bytes)));
    }
    while (!lock.tryHold()) {
      Optional<Holder> holder = access == Access.LOOK ? lock.visit() : lock.holder();
      if (holder.isPresent() && attaches(access, holder.get())) {
        return holder.get();
      }
      holder.ifPresent(
          busy ->
              terminal.notice(
                  "waiting for process %d, which is using %s; with 'casestream serve' running, commands work side by side"
                      .formatted(busy.pid(), directory.root())));
      if (holder.isEmpty()) {
        terminal.notice("waiting for the broker of another command in " + directory.root());
      }
      terminal.pause(100);
    }
    if (access == Access.JOIN) {
      throw noServer();
    }
    return start(listen, access == Access.SERVE);
  }

  private boolean attaches(Access access, Holder holder) {
    if (access == Access.SERVE && holder.serving()) {
      throw Stop.badInput(
          "process %d already serves %s at %s"
              .formatted(holder.pid(), directory.root(), holder.bootstrapServer()));
    }
    if (access == Access.JOIN && !holder.serving()) {
      throw noServer();
    }
    return holder.serving() || access == Access.LOOK;
  }

  private static Stop noServer() {
    return Stop.badInput(
        "there is no cluster to join: start 'casestream serve' first, or give --bootstrap-server"
            + " and --schema-registry");
  }

  private Holder start(Listen listen, boolean serving) throws IOException {
    registry =
        new EmbeddedRegistry(directory.schemasFile(), listen.address(), listen.registryPort());
    String registryUrl = "http://" + listen.advertised(registry.port());
    Preload.awaitBroker();
    broker = EmbeddedBroker.start(directory.brokerLogs(), listen, terminal);
    Holder self = new Holder(ProcessHandle.current().pid(), serving, broker.address(), registryUrl);
    lock.publish(self);
    return self;
  }

  /** Whether the broker runs in this process. */
  boolean isHosted() {
    return broker != null;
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
