package casestream.pipeline.collect;

import casestream.avro.ResultBatch;
import java.io.IOException;

/** What is done with the results of a run. It gets each once, and each lane's in order. */
public interface ResultHandler {
  void accept(ResultBatch result) throws IOException;

  /** How many cases it has dealt with. */
  long cases();

  /** Whether it wants no more results, although the run may have some. */
  default boolean isSatisfied() {
    return false;
  }

  /** Whether time may end the run, so that the cases published so far are no total to reach. */
  default boolean isOpenEnded() {
    return false;
  }
}
