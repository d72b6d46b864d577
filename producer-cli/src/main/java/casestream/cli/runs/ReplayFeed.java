package casestream.cli.runs;

import casestream.avro.CaseBatch;
import casestream.cli.collect.RunReader;
import casestream.cli.collect.RunState;
import casestream.cli.collect.StoredRun;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Publication;
import java.io.IOException;

/** Publishes the stored batches of a run again, under the same numbers, so that results pair up. */
public record ReplayFeed(StoredRun original, Revision revision) implements Feed {

  /** Turns a stored batch into the new run's. */
  @FunctionalInterface
  public interface Revision {
    /** {@code batch} has the new run's id already. */
    CaseBatch revise(CaseBatch batch) throws IOException;
  }

  /** Refuses a run that was never published whole. */
  public static void requireWhole(StoredRun run) {
    if (run.status().sealed().isEmpty()) {
      throw RunState.incomplete(run);
    }
  }

  @Override
  public void publish(Publication run) throws IOException {
    try (RunReader<CaseBatch> reader = RunReader.ofCases(original)) {
      for (CaseBatch batch = reader.nextStored(); batch != null; batch = reader.nextStored()) {
        run.send(
            revision.revise(
                new CaseBatch(
                    run.run(),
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
