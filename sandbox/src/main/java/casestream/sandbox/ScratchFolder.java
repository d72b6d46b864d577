package casestream.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/**
 * A private folder for the files of processes: in memory where there is ample room, and gone when
 * it closes.
 */
public final class ScratchFolder implements Closeable {
  private static final String PREFIX = "casestream-judge-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
  private static final Path MEMORY = Path.of("/dev/shm");

  /** An input, an answer and an output of the largest size, with copies, for a few judges. */
  private static final long AMPLE_BYTES = 4L << 30;

  private final boolean inMemory;
  private final Path folder;
  private final RandomAccessFile lock;

  public ScratchFolder() throws IOException {
    Path disk = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    sweep(MEMORY);
    sweep(disk);
    inMemory =
        !"disk".equals(System.getProperty("casestream.scratch"))
            && Files.isWritable(MEMORY)
            && MEMORY.toFile().getUsableSpace() >= AMPLE_BYTES;
    folder =
        Files.createTempDirectory(
            inMemory ? MEMORY : disk, PREFIX + ProcessHandle.current().pid() + "-");
    lock = new RandomAccessFile(folder.resolve("lock").toFile(), "rw");
    lock.getChannel().lock();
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
    if (!inMemory && file.startsWith(folder)) {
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
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Empties a folder, and follows no link. */
  public static void deleteContents(Path folder) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        PathUtils.delete(child);
      }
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
        PathUtils.deleteDirectory(stale);
      }
    } catch (IOException ignored) {
      // It is another user's, or another process is sweeping it.
    }
  }
}
