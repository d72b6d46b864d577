package casestream.pipeline.harden;

import casestream.avro.ProgramRef;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.answers.Entrant;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.run.Conditions;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Role;
import casestream.packages.model.ProgramSource;
import casestream.pipeline.judging.JudgePlan;
import casestream.pipeline.jury.PackageJury;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.publish.Publication;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.Tasks;
import casestream.stream.tasks.TestConditions;
import casestream.stream.tasks.TrustedPrograms;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The tasks of a search, and the same set-ups for a judge in this process. */
final class SearchTasks {
  private final JudgePlan plan;
  private final ResourceLimits limits;
  private final TaskOptions options;
  private final long seed;
  private final Publication run;
  private final Map<ProgramSource, Program> validators;
  private final Map<String, Program> submissions = new LinkedHashMap<>();

  /** {@code validators} are built. */
  SearchTasks(
      JudgePlan plan,
      Targets targets,
      Map<ProgramSource, Program> validators,
      ResourceLimits limits,
      boolean warm,
      long seed,
      Publication run) {
    this.plan = plan;
    this.validators = validators;
    this.limits = limits;
    this.seed = seed;
    this.run = run;
    TaskOptions cold = plan.request().options();
    options = new TaskOptions(cold.files(), cold.sandbox(), warm);
    targets.all().forEach(one -> submissions.put(one.name(), one.program().orElseThrow()));
  }

  long seed() {
    return seed;
  }

  /** The first of the {@code lineup} gives the answers. */
  Task of(InputOrigin origin, List<String> lineup) throws IOException {
    List<ProgramRef> underTest = new ArrayList<>();
    for (String name : lineup) {
      underTest.add(run.store(name, Objects.requireNonNull(submissions.get(name))));
    }
    Map<Role, ProgramRef> roles = run.store(plan.jury().programs());
    roles.put(Role.PROGRAM, underTest.remove(0));
    if (origin.maker() instanceof InputOrigin.ByGenerator generator) {
      roles.put(Role.GENERATOR, run.store(generator.program().name(), generator.program()));
    }
    List<StoredValidator> checks = new ArrayList<>();
    for (Map.Entry<ProgramSource, Program> validator : validators.entrySet()) {
      checks.add(
          new StoredValidator(
              run.store(validator.getKey().name(), validator.getValue()),
              List.<CharSequence>copyOf(origin.args().of(validator.getKey()))));
    }
    Conditions own = plan.jury().conditions();
    // The validators are called by the package's convention, also where it has no checker.
    OutputComparison comparison =
        new OutputComparison(PackageJury.conventionOf(plan.contents()), origin.args().compare());
    Task task = Tasks.of(TaskKind.HARDEN, roles, comparison, limits, true);
    task =
        Tasks.withConditions(
            task,
            new TestConditions(
                own.passes(),
                origin.args().program(),
                Map.of(),
                own.juryLimits(),
                own.scored(),
                List.of()));
    task =
        Tasks.withOthers(Tasks.withValidators(Tasks.withOptions(task, options), checks), underTest);
    return origin.maker() instanceof InputOrigin.BySpec spec
        ? Tasks.withSpec(task, spec.spec().store(seed))
        : task;
  }

  /**
   * What a worker would judge the inputs of an origin by.
   *
   * @param submissions every target, by name
   */
  record Local(JudgeSetup setup, Map<String, Entrant> submissions) {
    Entrant named(String name) {
      return Objects.requireNonNull(submissions.get(name));
    }
  }

  Local local(InputOrigin origin, TrustedPrograms programs, Cancellation cancellation)
      throws IOException {
    List<String> names = List.copyOf(submissions.keySet());
    Task task = of(origin, names);
    try {
      JudgeSetup setup = programs.setupFor(run.run(), task, run.texts(), cancellation);
      Map<String, Entrant> entrants =
          new HashMap<>(Map.of(names.get(0), new Entrant(names.get(0), setup.get(Role.PROGRAM))));
      programs
          .othersFor(run.run(), task, run.texts(), cancellation)
          .forEach(other -> entrants.put(other.name(), other));
      return new Local(setup, entrants);
    } catch (BuildException e) {
      throw ProgramLoader.refusal(e);
    }
  }
}
