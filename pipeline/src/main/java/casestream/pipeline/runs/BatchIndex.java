package casestream.pipeline.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Cluster;
import casestream.stream.topics.TopicScan;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;

/** Which batches of a run are on some topics, found from keys and headers alone. */
public final class BatchIndex {
  private final Set<BatchKey> keys = new HashSet<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private long cases;

  private BatchIndex() {}

  static BatchIndex scan(Cluster cluster, String run, Map<TopicPartition, Long> starts)
      throws IOException {
    BatchIndex index = new BatchIndex();
    TopicScan.forEach(
        cluster,
        starts,
        record ->
            BatchKey.parse(record.key())
                .filter(key -> key.run().equals(run))
                .ifPresent(key -> index.count(key, record)));
    return index;
  }

  private void count(BatchKey key, ConsumerRecord<byte[], byte[]> record) {
    if (keys.add(key)) {
      times.accept(record.timestamp());
      Header header = record.headers().lastHeader(Topics.CASES_HEADER);
      String number =
          header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
      cases += number.matches("[0-9]{1,10}") ? Long.parseLong(number) : 0;
    }
  }

  public boolean has(BatchKey key) {
    return keys.contains(key);
  }

  long batches() {
    return keys.size();
  }

  /** How many cases the results settle. */
  long cases() {
    return cases;
  }

  /** Cases a second, from the first result to the latest; 0 until there are two. */
  long rate() {
    long millis = keys.size() < 2 ? 0 : times.getMax() - times.getMin();
    return millis == 0 ? 0 : Math.round(cases * 1000.0 / millis);
  }
}
