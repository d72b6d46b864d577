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

/** Keeps the cache within a size, by deleting the builds that were used longest ago. */
public record CacheBound(Path cacheFolder, long mostBytes) {
  public static final long DEFAULT_BYTES = 2L << 30;

  /** Measuring a full cache takes longer than a build, so it is done only this often. */
  private static final Duration INTERVAL = Duration.ofMinutes(10);

  /** A command may still be running a newer build. If it runs an older one, it builds it again. */
  private static final Duration IN_USE = Duration.ofHours(1);

  private record Entry(SlotFiles slot, Instant used, long bytes) {}

  /** Does nothing if any process has done it lately. */
  public void enforce(Instant now) throws IOException {
    File mark = cacheFolder.resolve("measured").toFile();
    if (Math.abs(now.toEpochMilli() - mark.lastModified()) < INTERVAL.toMillis()) {
      return;
    }
    Files.setLastModifiedTime(Files.write(mark.toPath(), new byte[0]), FileTime.from(now));
    List<Entry> entries =
        SlotFiles.allIn(cacheFolder).stream()
            .map(slot -> new Entry(slot, slot.lastUsed(), slot.bytes()))
            .sorted(Comparator.comparing(Entry::used))
            .toList();
    long bytes = entries.stream().mapToLong(Entry::bytes).sum();
    for (Entry entry : entries) {
      if (bytes > mostBytes && entry.slot.deleteIfUnusedSince(now.minus(IN_USE))) {
        bytes -= entry.bytes;
      }
    }
  }
}
