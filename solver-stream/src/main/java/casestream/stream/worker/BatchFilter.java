package casestream.stream.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import java.util.Optional;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;

/** Which records a worker takes, decided before their values are decoded. */
@FunctionalInterface
public interface BatchFilter {
  /** The pool of a batch that names none. */
  String DEFAULT_POOL = "default";

  /** Whether to take the record with this key, if it has a valid one, and this pool header. */
  boolean takes(Optional<BatchKey> key, String pool);

  /** The pool that a record is addressed to. */
  static String poolOf(Headers headers) {
    Header pool = headers.lastHeader(Topics.POOL_HEADER);
    return pool == null || pool.value() == null ? DEFAULT_POOL : new String(pool.value(), UTF_8);
  }

  /** Everything addressed to a pool. */
  static BatchFilter pool(String name) {
    return (key, pool) -> pool.equals(name);
  }
}
