package casestream.pipeline.resume;

import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.AnswerFiles;
import casestream.pipeline.collect.RunResult;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.GeneratedFeed;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.stress.StressService;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.util.Optional;

/** Finishes an interrupted run in this process. */
public record ResumeService(
    Pipeline pipeline, ProgramLoader loader, FailureProcessor failures, Listener listener) {
  /** Gives what the run's own command would have given: answer files, or verdicts. */
  public RunResult resume(String name) throws IOException {
    StoredRun run = pipeline.find(name);
    if (!run.kind().canResume()) {
      throw new BadInputException(
          "run %s cannot be resumed: give its '%s' command again; 'casestream report %1$s' shows how far it came"
              .formatted(run.id(), run.command()));
    }
    Optional<Task> task = run.firstTask();
    if (task.isPresent()) {
      loader.requireTrusted(run.id(), task.get());
    }
    OutputFolder folder = OutputFolder.open(failures.out(), OutputNames.of(run.opened()));
    if (task.isPresent() && Tasks.kindOf(task.get()) != TaskKind.SOLVE) {
      return new StressService(pipeline, loader, failures, listener).resume(run, task.get());
    }
    try (AnswerFiles files = new AnswerFiles(folder, run.texts(), listener)) {
      pipeline.resume(run, GeneratedFeed::new, files);
      return files.written(run.id());
    }
  }
}
