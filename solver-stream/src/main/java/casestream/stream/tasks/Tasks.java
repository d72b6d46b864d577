package casestream.stream.tasks;

import casestream.avro.Convention;
import casestream.avro.Outcome;
import casestream.avro.ProgramRef;
import casestream.avro.SandboxUse;
import casestream.avro.StoredConditions;
import casestream.avro.StoredSpec;
import casestream.avro.StoredValidator;
import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.judge.run.Role;
import casestream.sandbox.ResourceLimits;
import casestream.stream.payloads.IllegalBatchException;
import casestream.stream.payloads.UnsolvedBatchException;
import casestream.stream.topics.TextStore;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts between a {@link Task} record and its parts. Only this class knows a role's field. */
public final class Tasks {
  /** The greatest time limit of a task. */
  public static final long LONGEST_MILLIS = Duration.ofDays(1).toMillis();

  private static final String FILES = "files";
  private static final String SANDBOX = "sandbox";
  private static final String INTERACTOR = "interactor";
  private static final String CONDITIONS = "conditions";
  private static final String VALIDATORS = "validators";

  private Tasks() {}

  /** A task. {@code programs} must fill {@link Role#PROGRAM}. */
  public static Task of(
      TaskKind kind,
      Map<Role, ProgramRef> programs,
      OutputComparison comparison,
      ResourceLimits limits,
      boolean keepGoing) {
    Task plain =
        new Task(
            kind,
            Objects.requireNonNull(programs.get(Role.PROGRAM)),
            programs.get(Role.GENERATOR),
            programs.get(Role.REFERENCE),
            programs.get(Role.CHECKER),
            programs.get(Role.VALIDATOR),
            Convention.valueOf(comparison.convention().name()),
            List.<CharSequence>copyOf(comparison.args()),
            limits.time().toMillis(),
            limits.memoryMib(),
            limits.outputMib(),
            keepGoing);
    ProgramRef interactor = programs.get(Role.INTERACTOR);
    return interactor == null ? plain : with(plain, later -> later.interactor = interactor);
  }

  /** The same task, with inputs from a spec or, for null, not. */
  public static Task withSpec(Task task, @Nullable StoredSpec spec) {
    return with(task, later -> later.spec = spec);
  }

  /** The same task with other options. Older workers refuse it only if they would get it wrong. */
  public static Task withOptions(Task task, TaskOptions options) {
    return with(task, later -> later.options = options);
  }

  /** The same task with other conditions. Older workers refuse all but the ordinary ones. */
  public static Task withConditions(Task task, TestConditions conditions) {
    return with(task, later -> later.conditions = conditions.stored());
  }

  /** The same task, for which a worker may or may not reuse the results of earlier trials. */
  public static Task withReuse(Task task, boolean reuse) {
    return with(task, later -> later.reuse = reuse);
  }

  /** The same task, whose inputs these validators must accept too. */
  public static Task withValidators(Task task, List<StoredValidator> validators) {
    return with(task, later -> later.validators = validators);
  }

  /** The same task of the kind HARDEN, with these further programs under test. */
  public static Task withOthers(Task task, List<ProgramRef> others) {
    return with(task, later -> later.others = others);
  }

  /** The fields of a task that came after format 0.1. */
  private static final class LaterFields {
    @Nullable StoredSpec spec;
    TaskOptions options;
    @Nullable ProgramRef interactor;
    @Nullable StoredConditions conditions;
    boolean reuse;
    List<StoredValidator> validators;
    List<ProgramRef> others;

    LaterFields(Task task) {
      spec = task.getSpec();
      options = TaskOptions.of(task);
      interactor = task.getInteractor();
      conditions = task.getConditions();
      reuse = task.getReuse();
      validators = task.getValidators();
      others = task.getOthers();
    }

    /** What a worker must know of, or it would give wrong verdicts or run a program unconfined. */
    List<CharSequence> needs() {
      return Stream.of(
              options.files().isGiven() ? FILES : null,
              options.sandbox() == SandboxScope.ALL ? SANDBOX : null,
              interactor != null ? INTERACTOR : null,
              conditions != null ? CONDITIONS : null,
              validators.isEmpty() ? null : VALIDATORS)
          .filter(Objects::nonNull)
          .map(CharSequence.class::cast)
          .toList();
    }
  }

  private static Task with(Task task, Consumer<LaterFields> change) {
    LaterFields later = new LaterFields(task);
    change.accept(later);
    boolean isPlain = later.needs().isEmpty();
    return new Task(
        isPlain ? kindOf(task) : TaskKind.EXTENDED,
        task.getProgram(),
        task.getGenerator(),
        task.getReference(),
        task.getChecker(),
        task.getValidator(),
        task.getConvention(),
        task.getCompareArgs(),
        task.getTimeLimitMillis(),
        task.getMemoryLimitMib(),
        task.getOutputLimitMib(),
        task.getKeepGoing(),
        later.spec,
        later.options.files().input(),
        later.options.files().output(),
        SandboxUse.valueOf(later.options.sandbox().name()),
        later.needs(),
        isPlain ? null : kindOf(task),
        later.options.warm(),
        later.interactor,
        later.conditions,
        later.reuse,
        later.validators,
        later.others);
  }

  /** Throws if a task needs something that came with a later release. */
  static void requireKnownNeeds(Task task) {
    for (CharSequence need : task.getNeeds()) {
      if (!Set.of(FILES, SANDBOX, INTERACTOR, CONDITIONS, VALIDATORS).contains(need.toString())) {
        throw new UnsolvedBatchException(
            Outcome.UNSUPPORTED,
            "the task needs '" + need + "', which came with a later casestream");
      }
    }
  }

  /** What a task does: never EXTENDED, and UNKNOWN for a kind of a later release. */
  public static TaskKind kindOf(Task task) {
    TaskKind kind = task.getKind() == TaskKind.EXTENDED ? task.getPlainKind() : task.getKind();
    return kind == null || kind == TaskKind.EXTENDED ? TaskKind.UNKNOWN : kind;
  }

  /** What a task asks to have confined. */
  public static SandboxScope sandboxOf(Task task) {
    return SandboxScope.valueOf(task.getSandbox().name());
  }

  /** Every program that a task names. */
  static Stream<ProgramRef> allProgramsOf(Task task) {
    return Stream.of(
            programsOf(task).values().stream(),
            task.getValidators().stream().map(StoredValidator::getProgram),
            task.getOthers().stream())
        .flatMap(Function.identity());
  }

  /** The programs that have a role in a task, in a new map. */
  public static Map<Role, ProgramRef> programsOf(Task task) {
    Map<Role, ProgramRef> programs = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      ProgramRef ref =
          switch (role) {
            case PROGRAM -> task.getProgram();
            case GENERATOR -> task.getGenerator();
            case REFERENCE -> task.getReference();
            case CHECKER -> task.getChecker();
            case VALIDATOR -> task.getValidator();
            case INTERACTOR -> task.getInteractor();
          };
      if (ref != null) {
        programs.put(role, ref);
      }
    }
    return programs;
  }

  /** The limits of a task. Throws {@link IllegalBatchException} if they are out of range. */
  public static ResourceLimits limitsOf(Task task) {
    if (task.getTimeLimitMillis() < 1
        || task.getTimeLimitMillis() > LONGEST_MILLIS
        || task.getMemoryLimitMib() < 1
        || task.getOutputLimitMib() < 1
        || task.getOutputLimitMib() > TextStore.MAX_BYTES >> 20) {
      throw new IllegalBatchException("the task's limits are out of range");
    }
    return new ResourceLimits(
        Duration.ofMillis(task.getTimeLimitMillis()),
        task.getMemoryLimitMib(),
        task.getOutputLimitMib());
  }
}
