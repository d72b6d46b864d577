package casestream.pipeline.runs;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Opened;
import casestream.avro.Scanned;
import casestream.avro.Sealed;
import casestream.avro.TopicOffsets;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.RunStatus;
import casestream.stream.topics.TopicScan;
import casestream.stream.topics.Topics;
import casestream.stream.worker.BatchFilter;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SerializationException;

/**
 * Writes the events that other producers need not write. Their runs are found by a scan of the
 * cases topic, which goes on from where the last one, by anybody, ended.
 */
record ForeignRuns(Connection connection) {
  /** The end of the last scan is stored like an event of a run with this impossible id. */
  private static final String SCAN_KEY = "-";

  private record SeenRun(String pool, Map<TopicPartition, Long> firstOffsets) {}

  /** Opens each run that has batches and no events. */
  void openNew() throws IOException {
    Cluster cluster = connection.cluster();
    RunEventLog events = connection.events();
    events.catchUp();
    Map<TopicPartition, Long> from = scannedUpTo();
    // In this order, so that a batch past the cases' end has its result past the results' end.
    Map<TopicPartition, Long> ends = cluster.offsets(Topics.data(), OffsetSpec.latest());
    Map<TopicPartition, Long> caseEnds =
        cluster.offsets(List.of(Topics.CASES), OffsetSpec.latest());
    ends.putAll(caseEnds);
    Map<TopicPartition, Long> caseStarts = new HashMap<>(from);
    caseStarts.keySet().retainAll(caseEnds.keySet());
    if (caseStarts.equals(caseEnds)) {
      return;
    }
    Map<String, SeenRun> seenRuns = new LinkedHashMap<>();
    TopicScan.forEach(cluster, caseStarts, record -> note(record, seenRuns));
    // Our own runs are opened before their first batch, so all that were seen are known now.
    events.catchUp();
    seenRuns.forEach(
        (run, seen) -> {
          RunStatus status = events.status(run);
          if (status.opened().isEmpty() && !status.isPruned()) {
            Map<TopicPartition, Long> starts = new HashMap<>(from);
            starts.putAll(caseEnds);
            seen.firstOffsets.forEach((p, first) -> starts.merge(p, first, Math::min));
            var stored = Offsets.toStored(cluster, starts);
            events.announce(run, new Opened(RunKind.FOREIGN.command(), seen.pool, stored, null));
          }
        });
    recordScanEnd(ends);
  }

  private Map<TopicPartition, Long> scannedUpTo() {
    Cluster cluster = connection.cluster();
    List<TopicOffsets> scanned =
        connection
            .events()
            .status(SCAN_KEY)
            .scanned()
            .map(Scanned::getEnds)
            .filter(ends -> Offsets.areCurrent(cluster, ends))
            .orElse(List.of());
    Map<TopicPartition, Long> from = Offsets.fromStored(cluster, scanned, Topics.data());
    cluster
        .offsets(Topics.data(), OffsetSpec.earliest())
        .forEach((partition, earliest) -> from.merge(partition, earliest, Math::max));
    return from;
  }

  private void recordScanEnd(Map<TopicPartition, Long> ends) {
    connection
        .events()
        .announce(SCAN_KEY, new Scanned(Offsets.toStored(connection.cluster(), ends)));
  }

  private void note(ConsumerRecord<byte[], byte[]> record, Map<String, SeenRun> seenRuns) {
    BatchKey.parse(record.key())
        .or(() -> keyFromValue(record))
        .ifPresent(
            key ->
                seenRuns
                    .computeIfAbsent(
                        key.run(),
                        run -> new SeenRun(BatchFilter.poolOf(record.headers()), new HashMap<>()))
                    .firstOffsets
                    .putIfAbsent(
                        new TopicPartition(record.topic(), record.partition()), record.offset()));
  }

  private Optional<BatchKey> keyFromValue(ConsumerRecord<byte[], byte[]> record) {
    try {
      return BatchKey.of(
          connection.cluster().codecs().cases().decode(Topics.CASES, record.value()));
    } catch (SerializationException e) {
      return Optional.empty();
    }
  }

  /** Seals a foreign run once every batch of every lane is there. */
  static void sealIfWhole(StoredRun run) throws IOException {
    if (!run.isForeign() || run.status().sealed().isPresent()) {
      return;
    }
    Map<CharSequence, Long> batches = new HashMap<>();
    long cases = 0;
    try (RunReader<CaseBatch> reader = run.readCases()) {
      for (CaseBatch batch = reader.nextStored(); batch != null; batch = reader.nextStored()) {
        batches.merge(BatchKey.of(batch).orElseThrow().lane(), 1L, Long::sum);
        cases += batch.getFiles().stream().mapToLong(FileSlice::getCases).sum();
      }
      if (reader.isWhole()) {
        run.announce(new Sealed(cases, batches));
      }
    }
  }
}
