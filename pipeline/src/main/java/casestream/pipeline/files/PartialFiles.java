package casestream.pipeline.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import casestream.sandbox.Deletion;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names unfinished files and folders, and removes those of a killed process. The owner holds a lock
 * on a file beside each, since a process id means nothing in another container or on another
 * machine. A lock on the unfinished file itself would end when it is closed, before it is renamed.
 */
public final class PartialFiles {
  private static final String PREFIX = ".casestream-";
  private static final String PART = ".part";
  private static final String LOCK = ".lock";
  private static final String OWN_PREFIX = PREFIX + UUID.randomUUID() + "-";
  private static final AtomicLong COUNTER = new AtomicLong();

  /** A file with no lock, as earlier releases write, may have a live owner until it is this old. */
  private static final Duration ABANDONED = Duration.ofDays(1);

  private PartialFiles() {}

  /** A name that no sweep touches until this is closed, or the process ends. */
  public static final class Claim implements Closeable {
    private final Path lockFile;
    private final FileChannel lock;

    private Claim(Path lockFile) throws IOException {
      this.lockFile = lockFile;
      lock = FileChannel.open(lockFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    /** False if a sweep came between the making of the lock file and its locking. */
    private boolean acquire() {
      try {
        return lock.tryLock() != null && Files.exists(lockFile);
      } catch (IOException noLocksOnThisFileSystem) {
        // No sweep can take the lock either.
        return true;
      }
    }

    /** Where the caller makes its file or folder. */
    public Path path() {
      return withSuffix(lockFile, PART);
    }

    /** Deletes whatever is still at the path. */
    @Override
    public void close() throws IOException {
      try (lock) {
        Deletion.delete(path());
        Files.deleteIfExists(lockFile);
      }
    }
  }

  /** A new name in this folder. */
  public static Claim claim(Path folder) throws IOException {
    while (true) {
      Claim claim = new Claim(folder.resolve(OWN_PREFIX + COUNTER.incrementAndGet() + LOCK));
      if (claim.acquire()) {
        return claim;
      }
      claim.close();
    }
  }

  /**
   * Removes what has no owner any more. Synchronized, since threads share their process's locks.
   */
  public static synchronized void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(folder, PREFIX + "*{" + PART + "," + LOCK + "}")) {
      for (Path entry : entries) {
        // To open and close a lock file of this process would release its lock.
        if (!String.valueOf(entry.getFileName()).startsWith(OWN_PREFIX)) {
          deleteIfAbandoned(entry);
        }
      }
    }
  }

  private static void deleteIfAbandoned(Path entry) {
    Path lockFile = withSuffix(entry, LOCK);
    try {
      if (Files.isRegularFile(lockFile, NOFOLLOW_LINKS)) {
        // A shared lock needs no right to write, which another user's file may not give.
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.READ)) {
          if (lock.tryLock(0, Long.MAX_VALUE, true) != null
              && Deletion.delete(withSuffix(entry, PART))) {
            Files.delete(lockFile);
          }
        }
      } else if (Files.getLastModifiedTime(entry, NOFOLLOW_LINKS)
          .toInstant()
          .isBefore(Instant.now().minus(ABANDONED))) {
        Deletion.delete(entry);
      }
    } catch (IOException ignored) {
      // It has just been finished or swept, or it is another user's.
    }
  }

  private static Path withSuffix(Path entry, String suffix) {
    String name = String.valueOf(entry.getFileName());
    return entry.resolveSibling(name.substring(0, name.lastIndexOf('.')) + suffix);
  }
}
