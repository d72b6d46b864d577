package casestream.cli.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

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
 * <p>One byte of the lock file is the holder's. Guests share another, so that a holder whose own
 * work is done can wait for them before it stops the broker.
 */
final class DirectoryLock implements Closeable {
  private static final long HOLDER_BYTE = 0;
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

  /** Becomes the holder, unless another process is. */
  boolean tryHold() throws IOException {
    return channel.tryLock(HOLDER_BYTE, 1, false) != null;
  }

  /** Tells other processes where the broker is. The third byte vouches for the file. */
  void publish(Holder holder) throws IOException {
    holder.write(directory.holderFile());
    published = Optional.of(channel.lock(PUBLISHED_BYTE, 1, false));
  }

  /** The live holder, if it is ready. A file left by one that was killed does not count. */
  Optional<Holder> holder() throws IOException {
    try (FileLock unvouched = channel.tryLock(PUBLISHED_BYTE, 1, true)) {
      return unvouched == null ? Holder.read(directory.holderFile()) : Optional.empty();
    }
  }

  /** The live holder, which will now stay until this lock is closed. */
  Optional<Holder> visit() throws IOException {
    FileLock guest = channel.tryLock(GUESTS_BYTE, 1, true);
    if (guest == null) {
      return Optional.empty();
    }
    Optional<Holder> holder = holder();
    if (holder.isEmpty()) {
      guest.release();
    }
    return holder;
  }

  /** Takes no more guests, and gives those that are here some time to finish. */
  void withdraw() throws IOException {
    if (published.isPresent()) {
      published.get().release();
      Files.deleteIfExists(directory.holderFile());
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
