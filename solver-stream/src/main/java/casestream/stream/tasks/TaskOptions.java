package casestream.stream.tasks;

import casestream.avro.Task;
import casestream.judge.run.ProblemFiles;
import casestream.stream.payloads.IllegalBatchException;
import java.util.Objects;

/**
 * How a task's programs are started, get their input and are confined.
 *
 * @param sandbox what the task asks for; a worker may confine more
 * @param warm whether a pass may rest on runs that resident processes serve
 */
public record TaskOptions(ProblemFiles files, SandboxScope sandbox, boolean warm) {
  /** New processes, standard streams, and whatever the worker confines by itself. */
  public static final TaskOptions DEFAULT =
      new TaskOptions(ProblemFiles.NONE, SandboxScope.NONE, false);

  /** Those of a stored task. Throws if it needs something that came with a later release. */
  public static TaskOptions of(Task task) {
    Tasks.requireKnownNeeds(task);
    try {
      return new TaskOptions(
          new ProblemFiles(
              Objects.toString(task.getInputFile(), null),
              Objects.toString(task.getOutputFile(), null)),
          Tasks.sandboxOf(task),
          task.getWarm());
    } catch (IllegalArgumentException e) {
      throw new IllegalBatchException(String.valueOf(e.getMessage()));
    }
  }

  /** These options, with what {@code given} adds to them. Either can ask for cold starts. */
  public TaskOptions overriddenBy(TaskOptions given) {
    return new TaskOptions(
        given.files.isGiven() ? given.files : files,
        given.sandbox == SandboxScope.NONE ? sandbox : given.sandbox,
        warm && given.warm);
  }
}
