package casestream.cli.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.cli.collect.StoredRun;
import casestream.cli.collect.TopicScan;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** Which batches of a run are on some topics, found from keys and headers alone. */
final class Census {
  private final Set<BatchKey> keys = new HashSet<>();
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private long cases;

  private Census() {}

  static Census ofBatches(StoredRun run) throws IOException {
    return of(run, List.of(Topics.CASES));
  }

  static Census ofResults(StoredRun run) throws IOException {
    return of(run, Topics.results());
  }

  private static Census of(StoredRun run, List<String> topics) throws IOException {
    Census census = new Census();
    TopicScan.forEach(
        run.connection().cluster(),
        run.starts(topics),
        record ->
            BatchKey.parse(record.key())
                .filter(key -> key.run().equals(run.id()))
                .ifPresent(key -> census.count(key, record)));
    return census;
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

  boolean has(BatchKey key) {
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
