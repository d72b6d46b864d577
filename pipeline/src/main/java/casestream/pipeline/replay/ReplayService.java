package casestream.pipeline.replay;

import casestream.avro.ProgramRef;
import casestream.avro.Task;
import casestream.judge.program.Program;
import casestream.pipeline.Pipeline;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.stream.tasks.TaskOptions;
import java.io.IOException;
import java.util.Optional;

/** Publishes the cases of a stored run as a new run, and compares the results of the two. */
public record ReplayService(
    Pipeline pipeline, ProgramLoader loader, FailureProcessor failures, Listener listener) {
  /** Chooses the feed and the handler by what the original ran, and by whether there is a fix. */
  public ReplayResult replay(ReplayRequest request) throws IOException {
    StoredRun original = pipeline.find(request.run());
    if (original.kind().makesTests()) {
      throw new BadInputException(
          "run %s cannot be replayed, since it needs its package: give its '%s' command again"
              .formatted(original.id(), original.command()));
    }
    ReplayFeed.requireWhole(original);
    Optional<StoredPrograms> stored = StoredPrograms.of(original, request.fix() != null);
    Optional<Task> task = stored.map(StoredPrograms::task);
    requireApplicable(request, original, task);
    ReplayRequest.Fix fix = request.fix();
    if (fix == null && task.isPresent()) {
      if (pipeline.solvesLocally()) {
        loader.requireTrusted(original.id(), task.get());
      }
      listener.info("running the programs as they were stored; --program runs a file as it is now");
    }
    Program built = fix == null ? null : build(fix, request.options(), original, task);
    OutputFolder folder = OutputFolder.open(failures.out(), OutputNames.of(original.opened()));
    Publication run = pipeline.newRun();
    run.setOutputNames(folder.names());
    ProgramRef replacement = built == null ? null : run.store(built.name(), built);
    Replay replay =
        new Replay(original, run, request.options(), folder, pipeline, failures, listener);
    if (stored.isPresent()) {
      return replay.ofPrograms(stored.get(), replacement, request.limits(), request.failedOnly());
    }
    return replacement == null
        ? replay.ofAnswers()
        : replay.withFirstProgram(replacement, request.limits());
  }

  private static void requireApplicable(
      ReplayRequest request, StoredRun original, Optional<Task> task) throws IOException {
    boolean idleLimits = request.fix() == null && request.limits().isGiven();
    if (task.isEmpty() && (request.failedOnly() || idleLimits)) {
      throw new BadInputException(
          "run " + original.id() + " ran no program, so it has no failed cases and no limits");
    }
    if (request.failedOnly() && !EarlierVerdicts.hasFailure(original)) {
      throw Refusals.noFailedCases(original.id());
    }
  }

  private Program build(
      ReplayRequest.Fix fix, TaskOptions given, StoredRun original, Optional<Task> task)
      throws IOException {
    CompilerFlags flags = fix.flags();
    if (task.isPresent() && fix.inheritsFlags()) {
      flags = loader.inherit(flags, fix.program(), task.get(), original.texts());
    }
    return loader.requireUnderTest(
        fix.program(),
        flags,
        task.map(TaskOptions::of).orElse(TaskOptions.DEFAULT).overriddenBy(given));
  }
}
