package casestream.judge.build.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** Keeps a cache within a size, by deleting the entries that were used longest ago. */
public record CacheBound(Path cacheFolder, long mostBytes) {
  public static final long DEFAULT_BYTES = 2L << 30;

  /** Measuring a full cache takes longer than a build, so it is done only this often. */
  private static final Duration INTERVAL = Duration.ofMinutes(10);

  /** A command may still be running a newer build. If it runs an older one, it builds it again. */
  private static final Duration IN_USE = Duration.ofHours(1);

  /** What is kept or deleted as a whole. */
  public interface Entry {
    Instant lastUsed();

    long bytes();

    /** Returns whether it did. */
    boolean deleteIfUnusedSince(Instant time) throws IOException;
  }

  /** Finds the entries of a cache. */
  @FunctionalInterface
  public interface Listing {
    List<? extends Entry> entries() throws IOException;
  }

  private record Measured(Entry entry, Instant used, long bytes) {}

  /** For a cache of builds. */
  public void enforce(Instant now) throws IOException {
    enforce(now, () -> SlotFiles.allIn(cacheFolder));
  }

  /** Does nothing if any process has done it lately. */
  public void enforce(Instant now, Listing listing) throws IOException {
    File mark = cacheFolder.resolve("measured").toFile();
    if (Math.abs(now.toEpochMilli() - mark.lastModified()) < INTERVAL.toMillis()) {
      return;
    }
    Files.setLastModifiedTime(Files.write(mark.toPath(), new byte[0]), FileTime.from(now));
    trim(now, listing);
  }

  /** The same, however lately it was done. */
  public void trim(Instant now, Listing listing) throws IOException {
    List<Measured> entries =
        listing.entries().stream()
            .map(entry -> new Measured(entry, entry.lastUsed(), entry.bytes()))
            .sorted(Comparator.comparing(Measured::used))
            .toList();
    long bytes = entries.stream().mapToLong(Measured::bytes).sum();
    for (Measured measured : entries) {
      if (bytes > mostBytes && measured.entry.deleteIfUnusedSince(now.minus(IN_USE))) {
        bytes -= measured.bytes;
      }
    }
  }
}
