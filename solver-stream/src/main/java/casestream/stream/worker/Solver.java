package casestream.stream.worker;

import casestream.avro.CaseBatch;
import casestream.sandbox.Cancellation;
import casestream.stream.payloads.UnsolvedBatchException;
import java.io.IOException;
import org.apache.avro.specific.SpecificRecord;

/** Turns the batches of one lane into answers. It is called from every thread of a worker. */
@FunctionalInterface
interface Solver {
  /**
   * Returns the answers of a result, or throws {@link UnsolvedBatchException}.
   *
   * @param cancellation to be checked between cases; it throws when the batch should end
   */
  SpecificRecord solve(CaseBatch batch, Cancellation cancellation) throws IOException;
}
