package casestream.stream.worker;

import casestream.stream.topics.BatchKey;
import java.util.Optional;

/** Which records a worker takes, decided before their values are decoded. */
@FunctionalInterface
public interface Assignment {
  /** The pool of a batch that names none. */
  String DEFAULT_POOL = "default";

  /** Whether to take the record with this key, if it has a valid one, and this pool header. */
  boolean takes(Optional<BatchKey> key, String pool);

  /** Everything addressed to a pool. */
  static Assignment pool(String name) {
    return (key, pool) -> pool.equals(name);
  }
}
