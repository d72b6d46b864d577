package casestream.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program under test, and everything that it is judged by.
 *
 * @param compareArgs the ICPC checker's extra arguments or, with no checker, the flags of {@link
 *     DefaultComparison}
 * @param limits the limits of {@code program}; the others get generous ones
 */
public record Setup(
    Executable program,
    @Nullable Executable generator,
    @Nullable Executable reference,
    @Nullable Executable checker,
    @Nullable Executable validator,
    Convention convention,
    List<String> compareArgs,
    ResourceLimits limits) {
  /** Copies the arguments. */
  public Setup {
    compareArgs = List.copyOf(compareArgs);
  }

  Setup withLimits(ResourceLimits other) {
    return new Setup(
        program, generator, reference, checker, validator, convention, compareArgs, other);
  }

  Setup withoutValidator() {
    return new Setup(program, generator, reference, checker, null, convention, compareArgs, limits);
  }
}
