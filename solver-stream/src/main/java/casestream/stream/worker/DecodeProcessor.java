package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.avro.CaseBatch;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.TopicCodecs;
import casestream.stream.topics.Topics;
import java.util.Arrays;
import java.util.Optional;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/**
 * Drops the records that are not this worker's, and decodes the rest. Decoding here, and not in the
 * source, lets a bad record become a dead letter while a registry outage only makes us wait.
 */
final class DecodeProcessor extends ContextualProcessor<byte[], byte[], byte[], CasesRecord> {
  /** A dead letter gains headers, and must still fit in a record. */
  private static final int KEPT_BYTES = Topics.MAX_VALUE_BYTES;

  private static final int KEPT_KEY_BYTES = 1024;

  private final TopicCodecs codecs;
  private final BatchFilter filter;

  DecodeProcessor(TopicCodecs codecs, BatchFilter filter) {
    this.codecs = codecs;
    this.filter = filter;
  }

  @Override
  public void process(Record<byte[], byte[]> record) {
    Optional<BatchKey> claimed = BatchKey.parse(record.key());
    if (!filter.takes(claimed, BatchFilter.poolOf(record.headers()))) {
      return;
    }
    CaseBatch batch;
    try {
      batch = codecs.cases().decode(Topics.CASES, record.value());
    } catch (SerializationException e) {
      deadLetter(record, String.valueOf(e.getMessage()));
      return;
    }
    Optional<BatchKey> key = BatchKey.of(batch);
    if (key.isEmpty()) {
      deadLetter(record, "the batch's run, problem or sequence is malformed");
    } else if (claimed.isPresent() && !claimed.equals(key)) {
      deadLetter(record, "the key names another batch than the value, " + key.get());
    } else {
      CasesRecord decoded = new CasesRecord.Decoded(key.get(), batch, record.value());
      context().forward(record.withKey(key.get().bytes()).withValue(decoded));
    }
  }

  private void deadLetter(Record<byte[], byte[]> record, String reason) {
    String origin =
        context().recordMetadata().map(at -> at.partition() + "@" + at.offset()).orElse("");
    Headers headers =
        new RecordHeaders()
            .add(Topics.REASON_HEADER, UnsolvedBatchException.shorten(reason).getBytes(UTF_8))
            .add(Topics.ORIGIN_HEADER, origin.getBytes(UTF_8));
    CasesRecord letter = new CasesRecord.Undecodable(head(record.value(), KEPT_BYTES));
    context()
        .forward(
            new Record<>(head(record.key(), KEPT_KEY_BYTES), letter, record.timestamp(), headers));
  }

  private static byte @Nullable [] head(byte @Nullable [] bytes, int limit) {
    return bytes == null || bytes.length <= limit ? bytes : Arrays.copyOf(bytes, limit);
  }
}
