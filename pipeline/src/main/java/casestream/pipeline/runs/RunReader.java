package casestream.pipeline.runs;

import casestream.avro.CaseBatch;
import casestream.avro.ResultBatch;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.TopicScan;
import casestream.stream.topics.Topics;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.SerializationException;
import org.jspecify.annotations.Nullable;

/** Reads the batches, or the results, of one run: each once, and each lane in order. */
public final class RunReader<T extends SpecificRecord> implements BatchLookup<T>, Closeable {
  /** Of encoded records, which take up to ten times as much once decoded. */
  private static final long MEMORY_BYTES = 6 << 20;

  private final StoredRun run;
  private final RecordType<T> type;
  private final Consumer<T> onArrival;
  private final TopicScan scan;
  private final ReorderBuffer<T> reorder;
  private final Set<String> endedLanes = new HashSet<>();
  private final Map<BatchKey, String> deadLetters = new HashMap<>();
  private int declaredLanes = 1;
  private long arrivals;

  private record RecordType<T extends SpecificRecord>(
      List<String> topics,
      TopicCodecs.Format<T> format,
      Function<T, Optional<BatchKey>> key,
      Function<T, @Nullable Integer> lanes,
      BiPredicate<ConsumerRecord<?, ?>, T> isSuperseded) {}

  private RunReader(
      StoredRun run, Cluster cluster, Path spillFolder, RecordType<T> type, Consumer<T> onArrival) {
    this.onArrival = onArrival;
    this.run = run;
    this.type = type;
    scan = new TopicScan(cluster, run.starts(type.topics));
    reorder =
        new ReorderBuffer<>(
            spillFolder, MEMORY_BYTES, bytes -> type.format.decode(type.topics.get(0), bytes));
  }

  static RunReader<CaseBatch> ofCases(StoredRun run, Cluster cluster, Path spillFolder) {
    RecordType<CaseBatch> type =
        new RecordType<>(
            List.of(Topics.CASES),
            cluster.codecs().cases(),
            BatchKey::of,
            CaseBatch::getLanes,
            (record, batch) -> false);
    return new RunReader<>(run, cluster, spillFolder, type, batch -> {});
  }

  static RunReader<ResultBatch> ofResults(
      StoredRun run, Cluster cluster, Path spillFolder, Consumer<ResultBatch> onArrival) {
    RecordType<ResultBatch> type =
        new RecordType<>(
            Topics.outcomes(),
            cluster.codecs().results(),
            BatchKey::of,
            ResultBatch::getLanes,
            run::isSuperseded);
    return new RunReader<>(run, cluster, spillFolder, type, onArrival);
  }

  /** The next batch of any lane that has been read already; null if there is none. */
  public @Nullable T nextReady() throws IOException {
    for (BatchKey key : awaited()) {
      T batch = reorder.take(key);
      if (batch != null) {
        Integer lanes = type.lanes.apply(batch);
        if (lanes != null) {
          endedLanes.add(key.lane());
          declaredLanes = Math.max(declaredLanes, lanes);
        }
        return batch;
      }
    }
    return null;
  }

  /** The next batch of any lane; null when no more are stored, or the run has no more. */
  public @Nullable T nextStored() throws IOException {
    T batch = nextReady();
    while (batch == null
        && !(isWhole() && run.status().sealed().isPresent())
        && scan.readStored(this::visit)) {
      batch = nextReady();
    }
    return batch;
  }

  @Override
  public Optional<T> find(String lane, long sequence) throws IOException {
    BatchKey key = new BatchKey(run.id(), lane, Math.toIntExact(sequence));
    T batch = reorder.take(key);
    while (batch == null && scan.readStored(this::visit)) {
      batch = reorder.take(key);
    }
    return Optional.ofNullable(batch);
  }

  /** Reads a little more, and says whether anything new of this run came, or may be about to. */
  public boolean advance() throws IOException {
    long before = arrivals;
    boolean anyRecords = scan.poll(this::visit);
    return arrivals > before || (anyRecords && scan.isBehind());
  }

  /** Whether the last batch of every lane has been given out. */
  public boolean isWhole() {
    int sealedLanes = run.status().sealed().map(seal -> seal.getBatches().size()).orElse(0);
    return endedLanes.size() >= Math.max(declaredLanes, sealedLanes) && awaited().isEmpty();
  }

  /** The batch that each unfinished lane needs next. */
  public List<BatchKey> awaited() {
    return reorder.lanes().stream()
        .filter(lane -> !endedLanes.contains(lane))
        .map(lane -> new BatchKey(run.id(), lane, reorder.next(lane)))
        .toList();
  }

  /** Why a batch that is needed next will never have a result. */
  public Optional<String> deadLetterCause() {
    return deadLetters.entrySet().stream()
        .filter(letter -> !endedLanes.contains(letter.getKey().lane()))
        .filter(letter -> letter.getKey().sequence() == reorder.next(letter.getKey().lane()))
        .map(letter -> "batch " + letter.getKey() + " could not be decoded: " + letter.getValue())
        .findFirst();
  }

  private void visit(ConsumerRecord<byte[], byte[]> record) throws IOException {
    Optional<BatchKey> claimed = BatchKey.parse(record.key());
    if (claimed.isPresent() && !wants(claimed.get())) {
      return;
    }
    if (record.topic().equals(Topics.DEAD_LETTERS)) {
      String why = Topics.header(record.headers(), Topics.REASON_HEADER).orElse("");
      claimed.ifPresent(key -> deadLetters.put(key, why));
      return;
    }
    T batch;
    try {
      batch = type.format.decode(record.topic(), record.value());
    } catch (SerializationException e) {
      // Anyone can write to a topic. The real batch may still follow.
      return;
    }
    if (type.isSuperseded.test(record, batch)) {
      return;
    }
    Optional<BatchKey> key = type.key.apply(batch);
    if (key.isPresent() && wants(key.get()) && (claimed.isEmpty() || claimed.equals(key))) {
      reorder.put(key.get(), batch, record.value());
      arrivals++;
      onArrival.accept(batch);
    }
  }

  private boolean wants(BatchKey key) {
    return key.run().equals(run.id()) && reorder.lacks(key);
  }

  @Override
  public void close() throws IOException {
    scan.close();
    reorder.close();
  }
}
