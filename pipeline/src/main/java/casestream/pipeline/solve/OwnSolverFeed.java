package casestream.pipeline.solve;

import casestream.avro.StoredValidator;
import casestream.avro.Task;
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
import casestream.problems.text.InputException;
import casestream.spec.InputSpec;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.Tasks;
import casestream.stream.topics.TextStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Publishes files, each as one case and byte for byte, for a user's program to solve. */
record OwnSolverFeed(
    List<InputFile> files,
    Program program,
    Optional<InputSpec> spec,
    Optional<Program> validator,
    OwnSolver solver)
    implements Feed {
  @Override
  public void publish(Publication run) throws IOException {
    TextStore texts = run.texts();
    BatchCutter<TextCase> cutter = new BatchCutter<>(run.run(), run::send, CaseCodec.ofTexts());
    Task task = task(run);
    run.expect(files.size());
    cutter.assign(task, run.sizes(task, BatchSizes.sharing(files.size())));
    for (InputFile file : files) {
      cutter.beginFile(file.name());
      String error = null;
      try {
        if (spec.isPresent()) {
          spec.get().validate(file.source());
        }
        cutter.add(new TextCase(texts.put(run.run(), file.path(), TextStore.INLINE_BYTES), null));
      } catch (InputException e) {
        error = e.getMessage();
      } catch (IOException e) {
        error = file.source().name() + ": cannot be read: " + IoErrors.reason(e);
      }
      cutter.endFile(error);
    }
    cutter.close(1);
  }

  private Task task(Publication run) throws IOException {
    List<StoredValidator> validators = new ArrayList<>();
    OutputComparison comparison = OutputComparison.DEFAULT;
    if (validator.isPresent()) {
      validators.add(
          new StoredValidator(run.store(validator.get().name(), validator.get()), List.of()));
      comparison = new OutputComparison(solver.checks().convention(), List.of());
    }
    Task task =
        Tasks.of(
            TaskKind.SOLVE,
            run.store(Map.of(Role.PROGRAM, program)),
            comparison,
            solver.limits(),
            true);
    return Tasks.withValidators(Tasks.withOptions(task, solver.options()), validators);
  }
}
