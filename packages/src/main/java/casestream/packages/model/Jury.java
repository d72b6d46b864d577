package casestream.packages.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The programs of a package that are not submissions.
 *
 * @param checker empty for the default comparison, or if the interactor gives the verdict
 * @param passes how often a submission may be run on one test
 * @param validatorTests what the package says that the validators and the checker must do
 * @param generators by test name, for the tests whose input file is missing
 * @param solution makes the answer files that are missing
 */
public record Jury(
    Optional<ProgramSource> checker,
    Optional<ProgramSource> interactor,
    int passes,
    List<ProgramSource> inputValidators,
    List<ValidatorTest> validatorTests,
    Map<String, GeneratorLine> generators,
    Optional<ProgramSource> solution) {

  /** That of a plain folder. */
  public static final Jury NONE =
      new Jury(
          Optional.empty(), Optional.empty(), 1, List.of(), List.of(), Map.of(), Optional.empty());

  /** Whether a submission's output is a file that can be judged on its own. */
  public boolean judgesOneOutput() {
    return interactor.isEmpty() && passes == 1;
  }

  /** All of its programs. */
  public Stream<ProgramSource> programs() {
    return Stream.of(
            checker.stream(),
            interactor.stream(),
            inputValidators.stream(),
            generators.values().stream().map(GeneratorLine::generator))
        .flatMap(Function.identity())
        .distinct();
  }
}
