package casestream.judge.run;

import java.io.IOException;
import java.util.List;

/** Is told of each narrowed failure, in the order of the cases. */
@FunctionalInterface
public interface FailureListener {
  /**
   * Takes a failure. It must not call the judge.
   *
   * @param indices the ascending positions of the cases that make up the trial's input
   * @param trial its files are valid only during this call
   */
  void failed(List<Integer> indices, Trial trial) throws IOException;
}
