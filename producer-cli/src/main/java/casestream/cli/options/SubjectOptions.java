package casestream.cli.options;

import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Printable;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.FilesBeside;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.SpecChoice;
import casestream.pipeline.programs.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a program under test is judged by: a built-in problem, or the user's own spec and jury. */
public final class SubjectOptions {
  @Mixin private SpecOptions spec;

  @Option(
      names = "--reference",
      paramLabel = "R",
      description = "A solution that is right, though it may be slow.")
  private @Nullable String reference;

  @Option(
      names = "--reference-where",
      paramLabel = "CONSTRAINT",
      description = "With a spec: the inputs on which the reference is right, such as 'N <= 20'.")
  private List<String> referenceWhere = new ArrayList<>();

  @Option(
      names = "--reference-seconds",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description =
          "With a spec: the reference's time for one input [2, less once it proves slow].")
  private @Nullable Duration referenceTime;

  @Option(
      names = "--validator",
      paramLabel = "V",
      description = "Accepts legal inputs. It filters those of a spec, and lets any others shrink.")
  private @Nullable String validator;

  @Mixin private ProblemOptions problem;
  @Mixin private ProgramOptions programs;
  @Mixin private ColdOption cold;
  @Mixin private ComparisonOptions comparison;
  @Mixin private PassesOption passes;

  /**
   * The subject, and the options that would name the files that were found for it.
   *
   * @param found such as {@code --spec}, {@code input.spec}
   */
  public record Chosen(Subject subject, List<String> found) {
    /** Tells the user what was found, if anything was looked for. */
    public void announce(Listener listener) {
      if (!found.isEmpty()) {
        listener.info(
            "using " + found.stream().map(Printable::shellWord).collect(Collectors.joining(" ")));
      }
    }
  }

  public boolean confinesAll() {
    return programs.confinesAll();
  }

  public ProblemOptions problem() {
    return problem;
  }

  /**
   * Unless the options say what describes the inputs, it looks for files beside the program.
   *
   * @param source the role that can describe them in place of a spec: a generator, or a validator
   */
  public Chosen choose(String program, Role source, @Nullable String generator) throws IOException {
    ComparisonChoice choice = comparison.choice();
    Map<Role, String> jury = choice.jury();
    jury.put(Role.GENERATOR, generator);
    jury.put(Role.REFERENCE, reference);
    jury.put(Role.VALIDATOR, validator);
    jury.values().removeIf(Objects::isNull);
    Path specFile = spec.file();
    List<String> found = new ArrayList<>();
    if (problem.given() != null) {
      if (!jury.isEmpty() || choice.isGiven() || specFile != null) {
        throw new BadInputException(
            "a built-in --problem has its own generator, reference and checker; leave out either --problem or the options that name yours");
      }
    } else if (problem.relaxed()) {
      throw new BadInputException("--relaxed goes with --problem");
    } else if (specFile == null && !jury.containsKey(source)) {
      specFile = lookBeside(program, source, choice, jury, found);
    }
    if (specFile != null && jury.containsKey(Role.GENERATOR)) {
      throw new BadInputException(
          "both %s and %s could make the inputs; give just one, with --spec or --generator"
              .formatted(specFile, jury.get(Role.GENERATOR)));
    }
    Subject subject =
        new Subject(
            program,
            jury,
            specChoice(specFile, jury.containsKey(Role.REFERENCE)),
            programs.compilerFlags(),
            choice.comparison(),
            passes.most(),
            programs.limits().over(LimitOverrides.DEFAULTS),
            cold.applyTo(programs.taskOptions()));
    return new Chosen(subject, found);
  }

  /** Fills the roles that no option has, and returns the spec if there is one. */
  private static @Nullable Path lookBeside(
      String program,
      Role source,
      ComparisonChoice choice,
      Map<Role, String> jury,
      List<String> found)
      throws IOException {
    FilesBeside beside = FilesBeside.of(program);
    Optional<Path> specFile = beside.spec();
    specFile.ifPresent(file -> found.addAll(List.of("--spec", file.toString())));
    Map<Role, String> taken = choice.completedBy(beside).jury();
    for (Role role : EnumSet.of(source, Role.REFERENCE, Role.VALIDATOR)) {
      if (!jury.containsKey(role)) {
        beside.inRole(role).ifPresent(file -> taken.put(role, file.toString()));
      }
    }
    taken.forEach(
        (role, file) -> {
          if (jury.putIfAbsent(role, file) == null) {
            found.addAll(List.of("--" + role.word(), file));
          }
        });
    if (specFile.isEmpty() && !jury.containsKey(source)) {
      throw new BadInputException(
          "found no input.spec and no %s beside %s; give --spec FILE, --%1$s PROGRAM or --problem ID"
              .formatted(source.word(), program));
    }
    return specFile.orElse(null);
  }

  private @Nullable SpecChoice specChoice(@Nullable Path file, boolean hasReference) {
    boolean concernsReference = !referenceWhere.isEmpty() || referenceTime != null;
    if (file == null && (concernsReference || !spec.where().isEmpty())) {
      throw new BadInputException(
          "--where, --reference-where and --reference-seconds go with --spec");
    }
    if (concernsReference && !hasReference) {
      throw new BadInputException("--reference-where and --reference-seconds go with --reference");
    }
    if (referenceTime != null && (referenceTime.isZero() || referenceTime.toHours() > 0)) {
      throw new BadInputException(
          "--reference-seconds must be at least 0.001, and less than an hour");
    }
    return file == null ? null : new SpecChoice(file, spec.where(), referenceWhere, referenceTime);
  }
}
