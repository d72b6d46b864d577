package casestream.judge.build.cache;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The files of a {@link BuildSlot}: its numbered folders, and a lock file whose time is that of its
 * latest use.
 *
 * @param stem the path of each folder, less its number
 */
public record SlotFiles(Path stem) implements CacheBound.Entry {
  /** A file lock keeps out other processes only, so threads queue here first. */
  private static final Map<Path, ReentrantLock> BUILDING = new ConcurrentHashMap<>();

  private static final int WAIT_MILLIS = 20;

  /** What is done under the lock. */
  interface Work<T> {
    T run() throws IOException, BuildException;
  }

  /** The slots that have a folder. */
  static List<SlotFiles> allIn(Path cacheFolder) throws IOException {
    try (Stream<Path> files = Files.list(cacheFolder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith("-0"))
          .map(name -> new SlotFiles(cacheFolder.resolve(name.substring(0, name.length() - 2))))
          .toList();
    }
  }

  Path root(int number) {
    return Path.of(stem + "-" + number);
  }

  /** The number of the latest folder; 0 if there is none. */
  int newest() {
    int newest = 0;
    while (Files.exists(root(newest + 1))) {
      newest++;
    }
    return newest;
  }

  @Override
  public Instant lastUsed() {
    return Instant.ofEpochMilli(lockFile().lastModified());
  }

  void markUsed() {
    lockFile().setLastModified(System.currentTimeMillis());
  }

  /** As far as they can be measured: another process may be changing them. */
  @Override
  public long bytes() {
    try {
      return IntStream.rangeClosed(0, newest())
          .mapToLong(number -> FileUtils.sizeOf(root(number).toFile()))
          .sum();
    } catch (UncheckedIOException | IllegalArgumentException changing) {
      return 0;
    }
  }

  /** Waits until no other thread or process works on the slot. */
  <T> T locked(Work<T> work, Cancellation cancellation) throws IOException, BuildException {
    ReentrantLock threadLock = threadLock();
    while (!threadLock.tryLock()) {
      cancellation.pause(WAIT_MILLIS);
    }
    try {
      Files.createDirectories(Objects.requireNonNull(stem.getParent()));
      try (RandomAccessFile fileLock = new RandomAccessFile(lockFile(), "rw")) {
        while (fileLock.getChannel().tryLock() == null) {
          cancellation.pause(WAIT_MILLIS);
        }
        markUsed();
        return work.run();
      }
    } finally {
      threadLock.unlock();
    }
  }

  /** Returns whether it did. The empty lock file stays, since a process may be waiting on it. */
  @Override
  public boolean deleteIfUnusedSince(Instant time) throws IOException {
    ReentrantLock threadLock = threadLock();
    if (!lastUsed().isBefore(time) || threadLock.isLocked() || !threadLock.tryLock()) {
      return false;
    }
    try (RandomAccessFile fileLock = new RandomAccessFile(lockFile(), "rw")) {
      boolean isDeleted = fileLock.getChannel().tryLock() != null;
      for (int number = newest(); isDeleted && number >= 0; number--) {
        BuildRecord.delete(root(number));
        isDeleted = Deletion.delete(root(number));
      }
      return isDeleted;
    } finally {
      threadLock.unlock();
    }
  }

  private ReentrantLock threadLock() {
    return BUILDING.computeIfAbsent(stem, unused -> new ReentrantLock());
  }

  private File lockFile() {
    return new File(stem + ".lock");
  }
}
