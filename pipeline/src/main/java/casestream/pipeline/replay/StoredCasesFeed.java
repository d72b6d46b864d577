package casestream.pipeline.replay;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Task;
import casestream.avro.TextCases;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.RunReader;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Gives a program the cases of a run that the built-in solvers solved. The lanes of its problems
 * become the one lane of programs, in batches of the size that programs need.
 */
final class StoredCasesFeed implements Feed {
  private final StoredRun original;
  private final Task task;
  private int sequence;

  /** Every case gets the same task. */
  StoredCasesFeed(StoredRun original, Task task) {
    this.original = original;
    this.task = task;
  }

  @Override
  public void publish(Publication run) throws IOException {
    run.expect(original.knownCases());
    try (RunReader<CaseBatch> reader = original.readCases()) {
      for (CaseBatch batch = reader.nextStored(); batch != null; batch = reader.nextStored()) {
        recut(run, Payloads.of(ProblemNames.problem(batch.getProblem().toString())), batch);
      }
      if (!reader.isWhole()) {
        throw RunState.incomplete(original);
      }
    }
    run.send(
        new CaseBatch(
            run.run(), "", (long) sequence, 1, false, List.of(), new TextCases(List.of()), task));
  }

  private <C> void recut(Publication run, Payloads<C, ?> payloads, CaseBatch stored) {
    BatchCutter<C> cutter =
        new BatchCutter<>(
            run.run(), cut -> send(run, cut), CaseCodec.of(payloads, stored.getRelaxed()));
    IntUnaryOperator sizes =
        run.sizes(task, BatchSizes.growing(payloads.problem().casesPerInput()));
    cutter.assign(task, own -> sizes.applyAsInt(sequence));
    Iterator<C> cases = LegalCases.of(payloads, stored).iterator();
    for (FileSlice slice : stored.getFiles()) {
      cutter.continueFile(slice.getName().toString(), slice.getOffset());
      for (int i = 0; i < slice.getCases(); i++) {
        cutter.add(cases.next());
      }
    }
    cutter.flush();
  }

  private void send(Publication run, CaseBatch cut) {
    run.send(
        new CaseBatch(
            run.run(),
            cut.getProblem(),
            (long) sequence++,
            null,
            cut.getRelaxed(),
            cut.getFiles(),
            cut.getPayload(),
            task));
  }
}
