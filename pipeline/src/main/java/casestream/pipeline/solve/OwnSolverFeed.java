package casestream.pipeline.solve;

import casestream.avro.TaskKind;
import casestream.avro.TextCase;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.messages.IoErrors;
import casestream.pipeline.publish.BatchCutter;
import casestream.pipeline.publish.BatchSizes;
import casestream.pipeline.publish.CaseCodec;
import casestream.pipeline.publish.Feed;
import casestream.pipeline.publish.Publication;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.Tasks;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Publishes files, each as one case and byte for byte, for a user's program to solve. */
record OwnSolverFeed(List<InputFile> files, Program program, OwnSolver solver) implements Feed {

  @Override
  public void publish(Publication run) throws IOException {
    TextStore texts = run.texts();
    BatchCutter<TextCase> cutter = new BatchCutter<>(run.run(), run::send, CaseCodec.ofTexts());
    cutter.assign(
        Tasks.withOptions(
            Tasks.of(
                TaskKind.SOLVE,
                run.store(Map.of(Role.PROGRAM, program)),
                OutputComparison.DEFAULT,
                solver.limits(),
                true),
            solver.options()),
        BatchSizes.sharing(files.size()));
    for (InputFile file : files) {
      cutter.beginFile(file.name());
      String error = null;
      try {
        cutter.add(new TextCase(texts.put(run.run(), file.path(), TextStore.INLINE_BYTES), null));
      } catch (IOException e) {
        error = file.source().name() + ": cannot be read: " + IoErrors.reason(e);
      }
      cutter.endFile(error);
    }
    cutter.close(1);
  }
}
