package casestream.pipeline.runs;

import casestream.avro.ResultBatch;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.SerializationException;

/** Which batches of a run have a result. Most results are counted from their headers alone. */
public final class ResultIndex {
  private final StoredRun run;
  private final Set<BatchKey> keys = new HashSet<>();
  private final Set<BatchKey> worthRetrying = new HashSet<>();
  private final Map<String, Long> casesByWorker = new TreeMap<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();

  ResultIndex(StoredRun run) {
    this.run = run;
  }

  void add(BatchKey key, ConsumerRecord<byte[], byte[]> record) {
    long cases =
        Topics.header(record.headers(), Topics.CASES_HEADER)
            .filter(number -> number.matches("[0-9]{1,10}"))
            .map(Long::parseLong)
            .orElse(0L);
    String worker = Topics.header(record.headers(), Topics.WORKER_HEADER).orElse(null);
    if (cases == 0 || worker == null) {
      ResultBatch result;
      try {
        result =
            run.connection().cluster().codecs().results().decode(record.topic(), record.value());
      } catch (SerializationException e) {
        // Anyone can write to a topic. The real result may still follow.
        return;
      }
      if (run.isSuperseded(record, result)) {
        return;
      }
      if (UnsolvedBatchException.dependsOnWorker(result.getOutcome())) {
        worthRetrying.add(key);
      }
      worker = result.getWorker().toString();
    }
    if (keys.add(key)) {
      times.accept(record.timestamp());
      casesByWorker.merge(worker, cases, Long::sum);
    }
  }

  /** Whether a batch has a result that another attempt would not change. */
  public boolean isSettled(BatchKey key) {
    return keys.contains(key) && !worthRetrying.contains(key);
  }

  /** Whether some batch was left unsolved for a reason that may lie with its worker. */
  public boolean hasRetries() {
    return !worthRetrying.isEmpty();
  }

  long batches() {
    return keys.size();
  }

  /** How many cases the results of each worker settle. */
  Map<String, Long> casesByWorker() {
    return casesByWorker;
  }

  long cases() {
    return casesByWorker.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Cases a second, from the first result to the latest; 0 until there are two. */
  long rate() {
    long millis = keys.size() < 2 ? 0 : times.getMax() - times.getMin();
    return millis == 0 ? 0 : Math.round(cases() * 1000.0 / millis);
  }
}
