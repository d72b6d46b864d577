package casestream.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A private folder for the files of processes: in memory where there is ample room, and gone when
 * it closes.
 */
public final class ScratchFolder implements Closeable {
  private static final String PREFIX = "casestream-judge-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
  private static final Path MEMORY = Path.of("/dev/shm");
  private static final Path DISK = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();

  /** An input, an answer and an output of the largest size, with copies, for a few judges. */
  private static final long AMPLE_BYTES = 4L << 30;

  private final boolean inMemory;
  private final Path folder;
  private final RandomAccessFile lock;

  /** Also deletes the folders that killed processes have left. */
  public ScratchFolder() throws IOException {
    this(
        !"disk".equals(System.getProperty("casestream.scratch"))
            && Files.isWritable(MEMORY)
            && MEMORY.toFile().getUsableSpace() >= AMPLE_BYTES);
    sweep(MEMORY);
    sweep(DISK);
  }

  private ScratchFolder(boolean inMemory) throws IOException {
    this.inMemory = inMemory;
    folder =
        Files.createTempDirectory(
            inMemory ? MEMORY : DISK, PREFIX + ProcessHandle.current().pid() + "-");
    lock = new RandomAccessFile(folder.resolve("lock").toFile(), "rw");
    lock.getChannel().lock();
  }

  /** A new folder on the same file system, with a random name of its own. */
  public ScratchFolder another() throws IOException {
    return new ScratchFolder(inMemory);
  }

  /** Whether a file lies in any folder of this kind. */
  public static boolean isScratch(Path file) {
    return Stream.of(MEMORY, DISK)
        .anyMatch(parent -> file.toString().startsWith(parent.resolve(PREFIX).toString()));
  }

  public boolean holds(Path file) {
    return file.startsWith(folder);
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  public Path folder(String name) throws IOException {
    return Files.createDirectories(file(name));
  }

  /**
   * Readies a file to be written anew. On a disk it is removed, because ext4 flushes a truncated
   * file when it is closed, which takes longer than a whole process.
   */
  public Path renew(Path file) throws IOException {
    if (!inMemory && isScratch(file)) {
      Files.deleteIfExists(file);
    }
    return file;
  }

  /** Throws if the disk is full. A program that could not write must not be blamed for failing. */
  public void requireRoom() throws IOException {
    if (Files.getFileStore(folder).getUsableSpace() < 1 << 20) {
      throw new IOException("no space left for the output of programs in " + folder);
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      Deletion.delete(folder);
    }
  }

  private static void sweep(Path parent) {
    for (String name : Objects.requireNonNullElse(parent.toFile().list(), new String[0])) {
      Matcher ours = NAME.matcher(name);
      if (ours.matches() && ProcessHandle.of(Long.parseLong(ours.group(1))).isEmpty()) {
        deleteUnlessLocked(parent.resolve(name));
      }
    }
  }

  /** An owner in another container has no process that we can see, but it holds the lock. */
  private static synchronized void deleteUnlessLocked(Path stale) {
    try (FileChannel lock = FileChannel.open(stale.resolve("lock"), StandardOpenOption.WRITE)) {
      String owner = Files.getOwner(stale, LinkOption.NOFOLLOW_LINKS).getName();
      if (owner.equals(System.getProperty("user.name")) && lock.tryLock() != null) {
        Deletion.delete(stale);
      }
    } catch (IOException ignored) {
      // It is another user's, or another process is sweeping it.
    }
  }
}
