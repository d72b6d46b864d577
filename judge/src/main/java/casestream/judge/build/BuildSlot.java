package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * The builds of one bundle with one toolchain. When a header or a library changes, the next build
 * gets a new folder, because another process may be in the middle of a run with the old one.
 *
 * @param stem the path of each folder, less its number
 * @param folders gives the program's folder at a path
 */
record BuildSlot(Path stem, Builder builder, Function<Path, BuildFolder> folders) {
  /** A file lock keeps out other processes only, so threads queue here first. */
  private static final Map<Path, ReentrantLock> BUILDING = new ConcurrentHashMap<>();

  private static final int WAIT_MILLIS = 20;

  private interface Work<T> {
    T run() throws IOException, BuildException;
  }

  /** A folder with a whole build of the inputs as they are now. */
  BuildFolder current(Cancellation cancellation) throws IOException, BuildException {
    return locked(
        () -> {
          int newest = 0;
          while (Files.exists(root(newest + 1))) {
            newest++;
          }
          BuildRecord record = new BuildRecord(root(newest));
          boolean isCurrent = record.isCurrent();
          BuildFolder folder =
              folders.apply(root(isCurrent || !record.mayBeInUse() ? newest : newest + 1));
          if (!isCurrent || !record.matches(builder.runsFrom(folder))) {
            build(folder, cancellation);
          }
          return folder;
        },
        cancellation);
  }

  /** Builds in a folder again, unless its files are whole. */
  void repair(BuildFolder folder, Cancellation cancellation) throws IOException, BuildException {
    locked(
        () -> {
          if (!new BuildRecord(folder.root()).matches(builder.runsFrom(folder))) {
            build(folder, cancellation);
          }
          return folder;
        },
        cancellation);
  }

  private Path root(int number) {
    return Path.of(stem + "-" + number);
  }

  /** Builds in place, as a script may record where it ran. */
  private void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    BuildRecord.delete(folder.root());
    if (!Deletion.delete(folder.root())) {
      throw new IOException("cannot delete the damaged build in " + folder.root());
    }
    Instant began = Instant.now();
    folder.bundle().unpack(folder.sources());
    BuildInputs inputs = builder.build(folder, cancellation);
    BuildRecord.write(folder.root(), inputs, began, builder.runsFrom(folder));
  }

  private <T> T locked(Work<T> work, Cancellation cancellation) throws IOException, BuildException {
    ReentrantLock threadLock = BUILDING.computeIfAbsent(stem, unused -> new ReentrantLock());
    while (!threadLock.tryLock()) {
      cancellation.pause(WAIT_MILLIS);
    }
    try {
      Files.createDirectories(Objects.requireNonNull(stem.getParent()));
      try (RandomAccessFile fileLock = new RandomAccessFile(stem + ".lock", "rw")) {
        while (fileLock.getChannel().tryLock() == null) {
          cancellation.pause(WAIT_MILLIS);
        }
        return work.run();
      }
    } finally {
      threadLock.unlock();
    }
  }
}
