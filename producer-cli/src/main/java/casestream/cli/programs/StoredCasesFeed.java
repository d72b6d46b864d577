package casestream.cli.programs;

import casestream.avro.CaseBatch;
import casestream.avro.FileSlice;
import casestream.avro.Task;
import casestream.avro.TextCases;
import casestream.cli.collect.RunReader;
import casestream.cli.collect.RunState;
import casestream.cli.collect.StoredRun;
import casestream.cli.publish.Cargo;
import casestream.cli.publish.Feed;
import casestream.cli.publish.Lane;
import casestream.cli.publish.Names;
import casestream.cli.publish.Publication;
import casestream.stream.payloads.LegalCases;
import casestream.stream.payloads.Payloads;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/**
 * Gives a program the cases of a run that the built-in solvers solved. The lanes of its problems
 * become the one lane of programs, in batches of the size that programs need.
 */
public final class StoredCasesFeed implements Feed {
  private final StoredRun original;
  private final Task task;
  private int sequence;

  /** Every case gets the same task. */
  public StoredCasesFeed(StoredRun original, Task task) {
    this.original = original;
    this.task = task;
  }

  @Override
  public void publish(Publication run) throws IOException {
    try (RunReader<CaseBatch> reader = RunReader.ofCases(original)) {
      for (CaseBatch batch = reader.nextStored(); batch != null; batch = reader.nextStored()) {
        recut(run, Payloads.of(Names.problem(batch.getProblem().toString())), batch);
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
    Lane<C> lane =
        new Lane<>(run.run(), cut -> send(run, cut), Cargo.of(payloads, stored.getRelaxed()));
    lane.assign(
        task, own -> Tasks.growing(payloads.problem().casesPerInput()).applyAsInt(sequence));
    Iterator<C> cases = LegalCases.of(payloads, stored).iterator();
    for (FileSlice slice : stored.getFiles()) {
      lane.continueFile(slice.getName().toString(), slice.getOffset());
      for (int i = 0; i < slice.getCases(); i++) {
        lane.add(cases.next());
      }
    }
    lane.flush();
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
