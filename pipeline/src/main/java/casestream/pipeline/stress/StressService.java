package casestream.pipeline.stress;

import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.Pipeline;
import casestream.pipeline.collect.ResultHandler;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.SpecChoice;
import casestream.pipeline.programs.Subject;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.publish.Seeds;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Judges one program on generated cases, and saves and shrinks what it fails. */
public record StressService(
    Pipeline pipeline, ProgramLoader loader, FailureProcessor failures, Listener listener) {
  /** Reads the spec and builds every program first, so a fault in one leaves no stored run. */
  public JudgedRun stress(StressRequest request) throws IOException {
    Subject subject = request.subject();
    SpecChoice.Loaded spec = subject.spec() == null ? null : subject.spec().load();
    if (spec != null) {
      // Making the generator throws if no input satisfies the spec.
      spec.setup().spec().generator();
    }
    Map<Role, Program> programs = subject.build(loader);
    OutputFolder.open(failures.out());
    StressRequest.Cases cases = request.cases();
    long seed = Seeds.choose(cases.seed(), listener);

    Publication run = pipeline.newRun();
    // Older workers do not know STRESS, so a task that they can do keeps the kind JUDGE.
    boolean isPlain =
        !cases.problem().isEmpty() || (spec == null && programs.containsKey(Role.REFERENCE));
    Task plain =
        Tasks.of(
            isPlain ? TaskKind.JUDGE : TaskKind.STRESS,
            run.store(programs),
            subject.comparison(),
            subject.limits(),
            request.keepGoing());
    Task task =
        Tasks.withConditions(Tasks.withOptions(plain, subject.options()), subject.conditions());
    Recipe recipe =
        new Recipe(
            cases.problem(),
            cases.profile(),
            seed,
            cases.count(),
            cases.relaxed(),
            spec == null ? task : Tasks.withSpec(task, spec.store(seed)),
            List.<CharSequence>copyOf(request.arguments()),
            cases.time() == null ? null : cases.time().toMillis());
    Tally tally = new Tally(request.keepGoing());
    ResultHandler handler = TimeBound.around(tally, recipe);
    return failures.judge(
        tally,
        () ->
            pipeline.execute(
                run, RunKind.STRESS, recipe, new StressFeed(recipe, handler), handler));
  }

  /** Finishes a stored run whose task judges a program. */
  public JudgedRun resume(StoredRun run, Task task) throws IOException {
    Tally tally = new Tally(task.getKeepGoing());
    ResultHandler handler = TimeBound.around(tally, run);
    return failures.judge(
        tally, () -> pipeline.resume(run, recipe -> new StressFeed(recipe, handler), handler));
  }
}
