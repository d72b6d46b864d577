package casestream.pipeline.stress;

import casestream.avro.Recipe;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.Pipeline;
import casestream.pipeline.files.OutputFolder;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.pipeline.publish.Seeds;
import casestream.pipeline.runs.RunKind;
import casestream.pipeline.verdicts.FailureProcessor;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.pipeline.verdicts.Tally;
import casestream.stream.tasks.Tasks;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Judges one program on generated cases, and saves and shrinks what it fails. */
public record StressService(
    Pipeline pipeline, ProgramLoader loader, FailureProcessor failures, Listener listener) {
  /** Builds every program before it connects, so a compile error costs no broker start. */
  public JudgedRun stress(StressRequest request) throws IOException {
    Map<Role, Program> programs = new EnumMap<>(Role.class);
    programs.put(Role.PROGRAM, loader.require(request.program(), request.flags()));
    programs.putAll(loader.require(request.jury(), request.flags().forJury()));
    OutputFolder.open(failures.out());
    StressRequest.Cases cases = request.cases();
    long seed = Seeds.choose(cases.seed(), listener);

    Publication run = pipeline.newRun();
    Task task =
        Tasks.of(
            TaskKind.JUDGE,
            run.store(programs),
            request.comparison(),
            request.limits(),
            request.keepGoing());
    Recipe recipe =
        new Recipe(
            cases.problem(),
            cases.profile(),
            seed,
            cases.count(),
            cases.relaxed(),
            task,
            List.<CharSequence>copyOf(request.arguments()));
    Tally tally = new Tally(request.keepGoing());
    return failures.judge(
        tally,
        () -> pipeline.execute(run, RunKind.STRESS, recipe, new StressFeed(recipe, tally), tally));
  }
}
