package casestream.judge;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One judge's private folder: in memory where there is ample room, and gone when it closes. */
final class Scratch implements Closeable {
  private static final String PREFIX = "casestream-judge-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
  private static final Path MEMORY = Path.of("/dev/shm");

  /** An input, an answer and an output of the largest size, with copies, for a few judges. */
  private static final long AMPLE_BYTES = 4L << 30;

  private final boolean inMemory;
  private final Path folder;
  private final RandomAccessFile lock;

  Scratch() throws IOException {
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

  Path file(String name) {
    return folder.resolve(name);
  }

  Path folder(String name) throws IOException {
    return Files.createDirectories(file(name));
  }

  /**
   * Readies a file to be written anew. On a disk it is removed, because ext4 flushes a truncated
   * file when it is closed, which takes longer than a whole process.
   */
  Path renew(Path file) throws IOException {
    if (!inMemory && file.startsWith(folder)) {
      Files.deleteIfExists(file);
    }
    return file;
  }

  /** A program that could not write has not failed, so no failure stands on a full disk. */
  void requireRoom() throws IOException {
    if (Files.getFileStore(folder).getUsableSpace() < 1 << 20) {
      throw new IOException("no space left for the output of programs in " + folder);
    }
  }

  /** Copies a trial's files to a named place, where they last until that place is used again. */
  Trial keep(Trial trial, String place) throws IOException {
    Path kept = folder("kept-" + place);
    return new Trial(
        trial.verdict(),
        trial.detail(),
        trial.cpuMicros(),
        trial.peakKib(),
        copy(trial.input(), kept.resolve("input")),
        copy(trial.expected(), kept.resolve("expected")),
        copy(trial.output(), kept.resolve("output")),
        copy(trial.stderr(), kept.resolve("stderr")));
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      deleteTree(folder);
    }
  }

  /** Deletes a file or a folder, if it is there, and follows no link. */
  static void deleteTree(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      deleteContents(path);
    }
    Files.deleteIfExists(path);
  }

  static void deleteContents(Path folder) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        deleteTree(child);
      }
    }
  }

  private static Path copy(Path from, Path to) throws IOException {
    return Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
  }

  private static void sweep(Path parent) {
    for (String name : Objects.requireNonNullElse(parent.toFile().list(), new String[0])) {
      Matcher ours = NAME.matcher(name);
      if (ours.matches() && ProcessHandle.of(Long.parseLong(ours.group(1))).isEmpty()) {
        deleteUnlessLocked(parent.resolve(name));
      }
    }
  }

  /** The lock speaks for an owner in another container, whose process we cannot see. */
  private static synchronized void deleteUnlessLocked(Path stale) {
    try (FileChannel lock = FileChannel.open(stale.resolve("lock"), StandardOpenOption.WRITE)) {
      String owner = Files.getOwner(stale, LinkOption.NOFOLLOW_LINKS).getName();
      if (owner.equals(System.getProperty("user.name")) && lock.tryLock() != null) {
        deleteTree(stale);
      }
    } catch (IOException ignored) {
      // It is another user's, or another process is sweeping it.
    }
  }
}
