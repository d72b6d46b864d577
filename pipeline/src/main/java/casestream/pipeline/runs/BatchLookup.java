package casestream.pipeline.runs;

import java.io.IOException;
import java.util.Optional;

/** Finds the stored batches, or the stored results, of one run. */
@FunctionalInterface
public interface BatchLookup<T> {
  /** One stored batch. Each lane must be asked for in rising order. */
  Optional<T> find(String lane, long sequence) throws IOException;
}
