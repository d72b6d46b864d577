package casestream.pipeline.programs;

import casestream.judge.compare.DefaultComparison;
import casestream.judge.run.Convention;
import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.stream.tasks.OutputComparison;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants outputs to be checked.
 *
 * @param checker the program as they named it; null for the default comparison
 * @param interactor likewise; null unless the problem is interactive
 */
public record ComparisonChoice(
    @Nullable String checker, @Nullable String interactor, OutputComparison comparison) {
  /** Refuses an interactor beside something that its convention has no place for. */
  public ComparisonChoice {
    if (interactor != null && comparison.convention() == Convention.CMS) {
      throw new BadInputException("an interactor needs --checker-style testlib or icpc");
    }
    if (interactor != null && checker != null && comparison.convention() == Convention.ICPC) {
      throw new BadInputException(
          "by the ICPC convention the interactor gives the verdict, so there is no checker beside it");
    }
    if (interactor != null && !comparison.args().isEmpty()) {
      throw new BadInputException(
          "an interactor replaces the default comparison, so its options do not apply");
    }
  }

  /** Whether they asked for anything but the default. */
  public boolean isGiven() {
    return checker != null || interactor != null || !comparison.args().isEmpty();
  }

  /** The same, with the interactor and the checker beside the program where none is named. */
  public ComparisonChoice completedBy(FilesBeside beside) {
    String talking = interactor != null ? interactor : nameOf(beside, Role.INTERACTOR);
    // Options of the default comparison say that no checker is wanted, and so does an ICPC
    // interactor.
    boolean looksForChecker =
        checker == null
            && comparison.args().isEmpty()
            && (talking == null || comparison.convention() != Convention.ICPC);
    if (interactor == null && talking != null && !comparison.args().isEmpty()) {
      throw new BadInputException(
          "found "
              + talking
              + ", which replaces the default comparison, so its options do not apply");
    }
    return new ComparisonChoice(
        looksForChecker ? nameOf(beside, Role.CHECKER) : checker, talking, comparison);
  }

  /** The checker and the interactor, as far as there are any, in a new map. */
  public Map<Role, String> jury() {
    Map<Role, String> jury = new EnumMap<>(Role.class);
    jury.put(Role.CHECKER, checker);
    jury.put(Role.INTERACTOR, interactor);
    jury.values().removeIf(Objects::isNull);
    return jury;
  }

  private static @Nullable String nameOf(FilesBeside beside, Role role) {
    return beside.inRole(role).map(Path::toString).orElse(null);
  }

  /** Refuses flags that the default comparison does not take. The error names {@code source}. */
  public static void requireValid(List<String> flags, String source) {
    try {
      DefaultComparison.parse(flags);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(source + ": " + e.getMessage());
    }
  }
}
