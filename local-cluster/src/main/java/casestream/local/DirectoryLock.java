package casestream.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import casestream.pipeline.files.DataDirectory;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Decides who runs the broker of a data directory. Kafka's own lock comes too late: a second
 * process would already have started its controller on the first one's files.
 *
 * <p>One byte of the lock file is the host's. Guests, which use its broker briefly, share another,
 * so that a host whose own work is done can wait for them before it stops the broker.
 */
final class DirectoryLock implements Closeable {
  private static final long HOST_BYTE = 0;
  private static final long GUESTS_BYTE = 1;
  private static final long PUBLISHED_BYTE = 2;
  private static final Duration GUEST_GRACE = Duration.ofSeconds(15);

  private final DataDirectory directory;
  private final FileChannel channel;
  private Optional<FileLock> published = Optional.empty();

  DirectoryLock(DataDirectory directory) throws IOException {
    this.directory = directory;
    channel = FileChannel.open(directory.lockFile(), CREATE, READ, WRITE);
  }

  /** Becomes the host, unless another process is. */
  boolean tryBecomeHost() throws IOException {
    return channel.tryLock(HOST_BYTE, 1, false) != null;
  }

  /**
   * Tells other processes where the broker is. A lock on the third byte shows that the file is
   * current.
   */
  void publish(BrokerHost host) throws IOException {
    host.write(directory.hostFile());
    published = Optional.of(channel.lock(PUBLISHED_BYTE, 1, false));
  }

  /** The live host, if it is ready. A file left by one that was killed does not count. */
  Optional<BrokerHost> host() throws IOException {
    try (FileLock unpublished = channel.tryLock(PUBLISHED_BYTE, 1, true)) {
      return unpublished == null ? BrokerHost.read(directory.hostFile()) : Optional.empty();
    }
  }

  /** The live host, which will now stay until this lock is closed. */
  Optional<BrokerHost> joinAsGuest() throws IOException {
    FileLock guest = channel.tryLock(GUESTS_BYTE, 1, true);
    if (guest == null) {
      return Optional.empty();
    }
    Optional<BrokerHost> host = host();
    if (host.isEmpty()) {
      guest.release();
    }
    return host;
  }

  /** Takes no more guests, and gives those that are here some time to finish. */
  void withdraw() throws IOException {
    if (published.isPresent()) {
      published.get().release();
      Files.deleteIfExists(directory.hostFile());
      long deadline = System.nanoTime() + GUEST_GRACE.toNanos();
      while (channel.tryLock(GUESTS_BYTE, 1, false) == null && System.nanoTime() - deadline < 0) {
        LockSupport.parkNanos(20_000_000);
      }
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
