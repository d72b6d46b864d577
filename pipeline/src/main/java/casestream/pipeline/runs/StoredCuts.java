package casestream.pipeline.runs;

import casestream.avro.FileSlice;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.kafka.common.errors.SerializationException;

/**
 * Where the cases of a generated run were cut into batches. The cuts follow measured time, so a
 * publisher that continues the run cannot work them out, and must fit its batches between them.
 */
public final class StoredCuts {
  private final NavigableMap<Integer, FileSlice> bySequence = new TreeMap<>();

  StoredCuts() {}

  /** Reads the batches, and the results too, since a power cut may have left only the result. */
  public static StoredCuts of(StoredRun run) throws IOException {
    StoredCuts cuts = new StoredCuts();
    TopicCodecs codecs = run.connection().cluster().codecs();
    run.scan(
        List.of(Topics.CASES),
        (key, record) ->
            cuts.read(key, () -> codecs.cases().decode(record.topic(), record.value()).getFiles()));
    run.scan(
        List.of(Topics.results(Topics.PROGRAMS_LANE)),
        (key, record) ->
            cuts.read(
                key, () -> codecs.results().decode(record.topic(), record.value()).getFiles()));
    return cuts;
  }

  /** For a run of which nothing is stored. */
  public static StoredCuts none() {
    return new StoredCuts();
  }

  private void read(BatchKey key, Supplier<List<FileSlice>> slices) {
    try {
      if (!bySequence.containsKey(key.sequence())) {
        slices.get().forEach(slice -> add(key.sequence(), slice));
      }
    } catch (SerializationException e) {
      // Anyone can write to a topic. The real record may still follow.
    }
  }

  void add(int sequence, FileSlice slice) {
    bySequence.put(sequence, slice);
  }

  /** Whether the cases of this batch are known. */
  public boolean has(int sequence) {
    return bySequence.containsKey(sequence);
  }

  /**
   * The most cases that a batch may hold; empty if it comes after all that is stored. A missing
   * batch leaves at least one case for each of the others before the next stored one.
   *
   * @param offset how many cases come before it
   */
  public OptionalInt mostCases(int sequence, long offset) {
    Map.Entry<Integer, FileSlice> next = bySequence.ceilingEntry(sequence);
    if (next == null) {
      return OptionalInt.empty();
    }
    int missing = next.getKey() - sequence;
    long gap = next.getValue().getOffset() - offset;
    return OptionalInt.of(
        missing == 0
            ? next.getValue().getCases()
            : (int) Math.min(Integer.MAX_VALUE, gap - (missing - 1)));
  }

  /** Whether the run must have the case at this index, or must not; empty if that is open. */
  public Optional<Boolean> hasCase(long index) {
    if (bySequence.isEmpty()) {
      return Optional.empty();
    }
    FileSlice last = bySequence.lastEntry().getValue();
    long end = last.getOffset() + last.getCases();
    if (last.getEnd() != null) {
      return Optional.of(index < end);
    }
    // The stored batches do not end the file, so a further one must.
    return index <= end ? Optional.of(true) : Optional.empty();
  }
}
