package casestream.pipeline.publish;

import java.io.IOException;

/** Where the cases of a run come from. */
@FunctionalInterface
public interface Feed {
  /** Sends every batch of the run, down to the last of each lane. */
  void publish(Publication run) throws IOException;
}
