package casestream.pipeline.runs;

import casestream.pipeline.files.PartialFiles;
import casestream.stream.topics.BatchKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts the batches of a run in order, and keeps the first copy of each. Those that come early wait
 * in memory up to a budget, and on disk beyond it, so they may come from any partition at any time.
 */
final class ReorderBuffer<T> implements Closeable {
  private final Path spillRoot;
  private final long budgetBytes;
  private final Function<byte[], T> decode;
  private final Map<String, Integer> nextByLane = new LinkedHashMap<>();
  private final Map<BatchKey, Held<T>> held = new HashMap<>();
  private long heldBytes;
  private PartialFiles.@Nullable Claim spill;

  private record Held<T>(T value, int bytes) {}

  ReorderBuffer(Path spillRoot, long budgetBytes, Function<byte[], T> decode) {
    this.spillRoot = spillRoot;
    this.budgetBytes = budgetBytes;
    this.decode = decode;
  }

  /** Whether this batch has yet to arrive. */
  boolean lacks(BatchKey key) {
    return key.sequence() >= next(key.lane())
        && !held.containsKey(key)
        && (spill == null || !Files.exists(spill.path().resolve(fileName(key))));
  }

  /** Takes a batch that is lacking. */
  void put(BatchKey key, T value, byte[] encoded) throws IOException {
    nextByLane.putIfAbsent(key.lane(), 0);
    if (heldBytes + encoded.length <= budgetBytes || key.sequence() == next(key.lane())) {
      held.put(key, new Held<>(value, encoded.length));
      heldBytes += encoded.length;
      return;
    }
    if (spill == null) {
      PartialFiles.sweep(Files.createDirectories(spillRoot));
      spill = PartialFiles.claim(spillRoot);
      Files.createDirectory(spill.path());
    }
    Files.write(spill.path().resolve(fileName(key)), encoded);
  }

  /** The lanes of which a batch has arrived. */
  Set<String> lanes() {
    return nextByLane.keySet();
  }

  /** The sequence number that a lane gives out next. */
  int next(String lane) {
    return nextByLane.getOrDefault(lane, 0);
  }

  /** Gives out a batch if it has arrived. Either way, those before it are no longer wanted. */
  @Nullable T take(BatchKey key) throws IOException {
    for (int skipped = next(key.lane()); skipped < key.sequence(); skipped++) {
      release(new BatchKey(key.run(), key.lane(), skipped));
    }
    T value = release(key);
    if (value == null && spill != null && Files.exists(spill.path().resolve(fileName(key)))) {
      Path file = spill.path().resolve(fileName(key));
      value = decode.apply(Files.readAllBytes(file));
      Files.delete(file);
    }
    nextByLane.put(key.lane(), key.sequence() + (value == null ? 0 : 1));
    return value;
  }

  private @Nullable T release(BatchKey key) {
    Held<T> entry = held.remove(key);
    if (entry == null) {
      return null;
    }
    heldBytes -= entry.bytes;
    return entry.value;
  }

  private static String fileName(BatchKey key) {
    return key.lane() + "." + key.sequence();
  }

  @Override
  public void close() throws IOException {
    if (spill != null) {
      spill.close();
    }
  }
}
