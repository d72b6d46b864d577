package casestream.stream.worker;

import casestream.avro.CaseBatch;
import java.io.IOException;
import org.apache.avro.specific.SpecificRecord;

/** Turns the batches of one lane into answers. It is called from every thread of a worker. */
@FunctionalInterface
interface Solver {
  /**
   * Returns the answers of a result, or throws {@link Unsolved}.
   *
   * @param checkpoint to be called between cases; it throws when the batch should end
   */
  SpecificRecord solve(CaseBatch batch, Runnable checkpoint) throws IOException;
}
