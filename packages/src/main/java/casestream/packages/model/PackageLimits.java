package casestream.packages.model;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The limits that a package states, or that its format gives it.
 *
 * @param codeKib the size of a submission's own files
 * @param jury what the checker and the interactor must be given at least
 */
public record PackageLimits(
    TimeRule time,
    OptionalInt memoryMib,
    OptionalInt outputMib,
    OptionalInt codeKib,
    Optional<ForJury> jury) {

  /** For a plain folder. */
  public static final PackageLimits UNSTATED =
      new PackageLimits(
          TimeRule.usual(Optional.empty()),
          OptionalInt.empty(),
          OptionalInt.empty(),
          OptionalInt.empty(),
          Optional.empty());

  /** The resources of a checker or an interactor. */
  public record ForJury(Duration time, int memoryMib, int outputMib) {}
}
