package casestream.judge.run;

import casestream.judge.build.Executable;
import casestream.judge.compare.DefaultComparison;
import casestream.sandbox.ResourceLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program under test, and everything that it is judged by.
 *
 * @param programs by role; {@link Role#PROGRAM} is there in every set-up that judges
 * @param compareArgs the extra arguments of an ICPC checker or interactor or, with neither, the
 *     flags of {@link DefaultComparison}
 * @param limits the limits of the program under test; the jury gets generous ones
 * @param files those of the program and of the reference
 * @param referenceBudget null if the reference must answer. Otherwise its CPU time: if it needs
 *     more, or too much memory, the program runs without it
 * @param warm whether a pass may rest on runs that resident processes serve
 * @param validators those beside the one in {@link Role#VALIDATOR}
 */
public record JudgeSetup(
    Map<Role, Executable> programs,
    Convention convention,
    List<String> compareArgs,
    ResourceLimits limits,
    ProblemFiles files,
    @Nullable Duration referenceBudget,
    boolean warm,
    Conditions conditions,
    List<Validator> validators) {

  /** Copies the programs and the arguments. */
  public JudgeSetup {
    programs = Map.copyOf(programs);
    compareArgs = List.copyOf(compareArgs);
  }

  /** A cold set-up with standard streams, whose reference, if it has one, must answer. */
  public JudgeSetup(
      Map<Role, Executable> programs,
      Convention convention,
      List<String> compareArgs,
      ResourceLimits limits) {
    this(
        programs,
        convention,
        compareArgs,
        limits,
        ProblemFiles.NONE,
        null,
        false,
        Conditions.NONE,
        List.of());
  }

  public boolean has(Role role) {
    return programs.containsKey(role);
  }

  /** The program in a role, which must be filled. */
  public Executable get(Role role) {
    Executable program = programs.get(role);
    if (program == null) {
      throw new IllegalArgumentException("this needs a " + role.word());
    }
    return program;
  }

  /** The same set-up, with one role left empty. */
  public JudgeSetup without(Role role) {
    Map<Role, Executable> others = new HashMap<>(programs);
    others.remove(role);
    return new JudgeSetup(
        others,
        convention,
        compareArgs,
        limits,
        files,
        referenceBudget,
        warm,
        conditions,
        validators);
  }

  /** The same set-up, with this program in a role. */
  public JudgeSetup with(Role role, Executable program) {
    Map<Role, Executable> others = new HashMap<>(programs);
    others.put(role, program);
    return new JudgeSetup(
        others,
        convention,
        compareArgs,
        limits,
        files,
        referenceBudget,
        warm,
        conditions,
        validators);
  }

  public JudgeSetup withValidators(List<Validator> others) {
    return new JudgeSetup(
        programs,
        convention,
        compareArgs,
        limits,
        files,
        referenceBudget,
        warm,
        conditions,
        others);
  }

  /** The same set-up, for an input that is known to be legal. */
  public JudgeSetup unvalidated() {
    return without(Role.VALIDATOR).withValidators(List.of());
  }

  /** All that must accept an input. */
  public List<Validator> allValidators() {
    Stream<Validator> own =
        Stream.ofNullable(programs.get(Role.VALIDATOR))
            .map(program -> new Validator("", program, List.of()));
    return Stream.concat(own, validators.stream()).toList();
  }

  /** Every program that it may run. */
  public Stream<Executable> executables() {
    return Stream.concat(programs.values().stream(), validators.stream().map(Validator::program));
  }

  /** The same set-up, for crashes, time and memory alone, and whatever an interactor finds. */
  public JudgeSetup unchecked() {
    return without(Role.REFERENCE).without(Role.CHECKER);
  }

  public JudgeSetup withReferenceBudget(Duration budget) {
    return new JudgeSetup(
        programs, convention, compareArgs, limits, files, budget, warm, conditions, validators);
  }

  ResourceLimits limitsOf(Role role) {
    if (role == Role.REFERENCE && referenceBudget != null) {
      return limits.generous().withTime(referenceBudget);
    }
    return switch (role) {
      case PROGRAM -> limits;
      case CHECKER, INTERACTOR -> conditions.juryLimits().over(limits.generous());
      case GENERATOR, REFERENCE, VALIDATOR -> limits.generous();
    };
  }

  public JudgeSetup withFiles(ProblemFiles others) {
    return new JudgeSetup(
        programs,
        convention,
        compareArgs,
        limits,
        others,
        referenceBudget,
        warm,
        conditions,
        validators);
  }

  public JudgeSetup withLimits(ResourceLimits other) {
    return new JudgeSetup(
        programs,
        convention,
        compareArgs,
        other,
        files,
        referenceBudget,
        warm,
        conditions,
        validators);
  }

  /** With half as much time again. A program that exceeds that is too slow in every run. */
  public JudgeSetup withTimeMargin() {
    return withLimits(limits.withTime(limits.time().multipliedBy(3).dividedBy(2)));
  }

  public JudgeSetup withWarmStarts(boolean wanted) {
    return new JudgeSetup(
        programs,
        convention,
        compareArgs,
        limits,
        files,
        referenceBudget,
        wanted,
        conditions,
        validators);
  }

  public JudgeSetup withConditions(Conditions others) {
    return new JudgeSetup(
        programs,
        convention,
        compareArgs,
        limits,
        files,
        referenceBudget,
        warm,
        others,
        validators);
  }

  /**
   * Whether a run may be warm. A resident process has neither a test's files nor earlier passes.
   */
  boolean allowsWarmRuns() {
    return warm && conditions.equals(Conditions.NONE);
  }

  /** A run of the program or the reference, with the test's arguments and files. */
  RunRequest solving(
      Executable solver, Role role, @Nullable Path stdin, Path stdout, boolean underTest) {
    return new RunRequest(
        solver,
        Arguments.of(conditions.args()),
        stdin,
        stdout,
        limitsOf(role),
        files,
        underTest,
        conditions.files()::copyInto);
  }
}
