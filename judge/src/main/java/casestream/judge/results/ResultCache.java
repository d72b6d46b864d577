package casestream.judge.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.build.cache.CacheBound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/**
 * Maps keys, which are lists of words, to bytes. An entry is found only by the build of casestream
 * that stored it. One that is damaged is not found, and those used longest ago are dropped to keep
 * the folder within a size. Any number of threads and processes may share a folder.
 */
public final class ResultCache {
  private static final long DEFAULT_BYTES = 1L << 30;

  /** An entry is the SHA-256 of its file's name and its value, followed by the value. */
  private static final int DIGEST_BYTES = 32;

  private final Path folder;
  private final CacheBound bound;
  private final AtomicLong bytesSinceTrim = new AtomicLong();

  /** Entries kept in this folder, which is made when first needed and holds nothing else. */
  public ResultCache(Path folder) {
    this(folder, DEFAULT_BYTES);
  }

  ResultCache(Path folder, long mostBytes) {
    this.folder = folder;
    this.bound = new CacheBound(folder, mostBytes);
  }

  public Optional<byte[]> get(List<String> key) {
    ByteArrayOutputStream value = new ByteArrayOutputStream();
    return read(key, value) ? Optional.of(value.toByteArray()) : Optional.empty();
  }

  /** Writes the value to a file and returns true; or leaves no such file and returns false. */
  public boolean copyTo(List<String> key, Path file) throws IOException {
    boolean isFound;
    try (OutputStream out = Files.newOutputStream(file)) {
      isFound = read(key, out);
    }
    if (!isFound) {
      Files.delete(file);
    }
    return isFound;
  }

  /**
   * Replaces the key's value. If there is no room for the new one, the key has none.
   *
   * @throws IOException if the older value cannot be removed
   */
  public void put(List<String> key, byte[] value) throws IOException {
    write(key, new ByteArrayInputStream(value));
  }

  /** The same with the contents of a file. */
  public void put(List<String> key, Path file) throws IOException {
    try (InputStream value = Files.newInputStream(file)) {
      write(key, value);
    }
  }

  public void remove(List<String> key) throws IOException {
    Files.deleteIfExists(folder.resolve(nameOf(key)));
  }

  private boolean read(List<String> key, OutputStream value) {
    String name = nameOf(key);
    Path entry = folder.resolve(name);
    try (InputStream in = Files.newInputStream(entry)) {
      byte[] stated = in.readNBytes(DIGEST_BYTES);
      boolean isWhole = Arrays.equals(stated, copy(name, in, value));
      if (isWhole) {
        entry.toFile().setLastModified(System.currentTimeMillis());
      }
      return isWhole;
    } catch (IOException absent) {
      return false;
    }
  }

  /** Nothing is forced to disk: the digest shows what a crash has cut short. */
  private void write(List<String> key, InputStream value) throws IOException {
    remove(key);
    String name = nameOf(key);
    Path draft = folder.resolve(UUID.randomUUID() + ".draft");
    try {
      Files.createDirectories(folder);
      bound.enforce(Instant.now(), this::entries);
      try (RandomAccessFile out = new RandomAccessFile(draft.toFile(), "rw")) {
        out.seek(DIGEST_BYTES);
        byte[] digest = copy(name, value, Channels.newOutputStream(out.getChannel()));
        out.seek(0);
        out.write(digest);
      }
      // Large outputs could fill a disk before the folder is next measured by the clock.
      if (bytesSinceTrim.addAndGet(Files.size(draft)) > bound.mostBytes() / 4) {
        bytesSinceTrim.set(0);
        bound.trim(Instant.now(), this::entries);
      }
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException noRoom) {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }

  /** Returns the digest of an entry with this name and value. */
  private static byte[] copy(String name, InputStream value, OutputStream out) throws IOException {
    MessageDigest digest = DigestUtils.updateDigest(DigestUtils.getSha256Digest(), name);
    new DigestInputStream(value, digest).transferTo(out);
    return digest.digest();
  }

  private static String nameOf(List<String> key) {
    StringBuilder words = new StringBuilder(OwnBuild.IDENTITY);
    key.forEach(word -> words.append(' ').append(word.length()).append(':').append(word));
    return DigestUtils.sha256Hex(words.toString().getBytes(UTF_8)) + ".result";
  }

  /** With the drafts, so that those which a crash has left are dropped in their turn. */
  private List<Stored> entries() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toFile)
          .filter(file -> file.getName().endsWith(".result") || file.getName().endsWith(".draft"))
          .map(Stored::new)
          .toList();
    }
  }

  private record Stored(File file) implements CacheBound.Entry {
    /** What the smallest file takes on a disk. */
    private static final long BLOCK_BYTES = 4096;

    @Override
    public Instant lastUsed() {
      return Instant.ofEpochMilli(file.lastModified());
    }

    @Override
    public long bytes() {
      return Math.max(BLOCK_BYTES, file.length());
    }

    /** A process that is reading the file keeps it open, so it can go at any time. */
    @Override
    public boolean deleteIfUnusedSince(Instant time) {
      return file.delete();
    }
  }
}
