package casestream.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import casestream.pipeline.files.DataDirectory;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Decides who runs the broker of a data directory, and shows who uses it. Kafka's own lock comes
 * too late: a second process would already have started its controller on the first one's files.
 *
 * <p>Each claim is a lock on one byte of a file, so it ends with its process, however that ends.
 */
final class DirectoryLock implements Closeable {
  private static final Duration VISITOR_GRACE = Duration.ofSeconds(15);

  /** A channel that nothing refers to is closed, which would end its claims. */
  private static final Set<FileChannel> KEPT_UNTIL_EXIT = ConcurrentHashMap.newKeySet();

  /** Earlier releases know the first three, at the same bytes. */
  enum Claim {
    /** To run the broker. */
    HOST(0, false),
    /** To use the broker briefly, where one side is of an earlier release. The host waits. */
    VISITOR(1, true),
    /** That the host is ready, and its file current. */
    PUBLISHED(2, false),
    /** To use another's broker on the shared ports, so the next host must listen there too. */
    GUEST(3, true),
    /** To be the directory's {@code serve}, to which any other host gives way. */
    SERVE(4, false);

    private final long position;
    private final boolean isShared;

    Claim(long position, boolean isShared) {
      this.position = position;
      this.isShared = isShared;
    }
  }

  private final DataDirectory directory;
  private final FileChannel channel;
  private final Map<Claim, FileLock> held = new EnumMap<>(Claim.class);

  DirectoryLock(DataDirectory directory) throws IOException {
    this.directory = directory;
    channel = FileChannel.open(directory.lockFile(), CREATE, READ, WRITE);
  }

  /** Whether this process has the claim now. It may fail for a moment while another one looks. */
  synchronized boolean tryClaim(Claim claim) throws IOException {
    if (!holds(claim)) {
      FileLock lock = channel.tryLock(claim.position, 1, claim.isShared);
      if (lock != null) {
        held.put(claim, lock);
      }
    }
    return holds(claim);
  }

  /** For a claim that no other process can be keeping from this one for long. */
  void claim(Claim claim) throws IOException {
    while (!tryClaim(claim)) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  synchronized boolean holds(Claim claim) {
    return held.containsKey(claim);
  }

  synchronized void release(Claim claim) throws IOException {
    FileLock lock = held.remove(claim);
    if (lock != null) {
      lock.release();
    }
  }

  /** Whether any process has the claim, be it this one. */
  synchronized boolean isClaimed(Claim claim) throws IOException {
    if (holds(claim)) {
      return true;
    }
    try (FileLock probe = channel.tryLock(claim.position, 1, !claim.isShared)) {
      return probe == null;
    }
  }

  /** Tells other processes where the broker is. */
  void publish(BrokerHost host) throws IOException {
    host.write(directory.hostFile());
    claim(Claim.PUBLISHED);
  }

  /** The live host, if it is ready. A file left by one that has ended does not count. */
  Optional<BrokerHost> host() throws IOException {
    return isClaimed(Claim.PUBLISHED) ? BrokerHost.read(directory.hostFile()) : Optional.empty();
  }

  /** For a new host: the ports at which the guests of the last one wait, or else any free ones. */
  ListenAddress portsToShare() throws IOException {
    return isClaimed(Claim.GUEST)
        ? BrokerHost.read(directory.hostFile())
            .map(BrokerHost::shared)
            .orElse(ListenAddress.PRIVATE)
        : ListenAddress.PRIVATE;
  }

  /**
   * Takes no more guests. Visitors cannot run the broker themselves, so they get time to finish.
   */
  void withdraw() throws IOException {
    if (holds(Claim.PUBLISHED)) {
      release(Claim.PUBLISHED);
      long deadline = System.nanoTime() + VISITOR_GRACE.toNanos();
      while (isClaimed(Claim.VISITOR) && System.nanoTime() - deadline < 0) {
        LockSupport.parkNanos(20_000_000);
      }
    }
  }

  /** In place of {@link #close}, when a broker of this process may still be writing. */
  void keepUntilExit() {
    KEPT_UNTIL_EXIT.add(channel);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
