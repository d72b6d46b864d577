package casestream.pipeline.programs;

import casestream.judge.compare.DefaultComparison;
import casestream.judge.run.Convention;
import casestream.pipeline.messages.BadInputException;
import casestream.stream.tasks.OutputComparison;
import java.util.List;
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

  /** Refuses flags that the default comparison does not take. The error names {@code source}. */
  public static void requireValid(List<String> flags, String source) {
    try {
      DefaultComparison.parse(flags);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(source + ": " + e.getMessage());
    }
  }
}
