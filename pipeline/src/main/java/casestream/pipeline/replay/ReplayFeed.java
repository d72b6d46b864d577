package casestream.pipeline.replay;

import casestream.avro.CaseBatch;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import java.io.IOException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Publishes the stored batches of a run again, under the same numbers, so that results pair up. */
record ReplayFeed(StoredRun original, Revision revision) implements Feed {

  /** Turns a stored batch into the new run's. */
  @FunctionalInterface
  interface Revision {
    /** {@code batch} has the new run's id already. */
    CaseBatch revise(CaseBatch batch) throws IOException;
  }

  /** Refuses a run that was never published whole. */
  static void requireWhole(StoredRun run) {
    if (run.status().sealed().isEmpty()) {
      throw RunState.incomplete(run);
    }
  }

  @Override
  public void publish(Publication run) throws IOException {
    reviseAll(run.run(), run::send);
  }

  /**
   * Revises every batch and sends none, so that a refusal comes before the new run is opened.
   * Returns how many cases there would be.
   */
  long rehearse() throws IOException {
    LongAdder cases = new LongAdder();
    reviseAll(
        original.id(), batch -> batch.getFiles().forEach(slice -> cases.add(slice.getCases())));
    return cases.sum();
  }

  private void reviseAll(String run, Consumer<CaseBatch> sink) throws IOException {
    try (RunReader<CaseBatch> reader = original.readCases()) {
      for (CaseBatch batch = reader.nextStored(); batch != null; batch = reader.nextStored()) {
        sink.accept(
            revision.revise(
                new CaseBatch(
                    run,
                    batch.getProblem(),
                    batch.getSequence(),
                    batch.getLanes(),
                    batch.getRelaxed(),
                    batch.getFiles(),
                    batch.getPayload(),
                    batch.getTask())));
      }
      if (!reader.isWhole()) {
        throw RunState.incomplete(original);
      }
    }
  }
}
