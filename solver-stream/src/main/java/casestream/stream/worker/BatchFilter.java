package casestream.stream.worker;

import casestream.stream.topics.BatchKey;
import casestream.stream.topics.Topics;
import java.util.Optional;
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
    return Topics.header(headers, Topics.POOL_HEADER).orElse(DEFAULT_POOL);
  }

  /** Everything addressed to a pool. */
  static BatchFilter pool(String name) {
    return (key, pool) -> pool.equals(name);
  }
}
