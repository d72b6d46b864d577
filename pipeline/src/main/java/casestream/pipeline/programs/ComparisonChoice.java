package casestream.pipeline.programs;

import casestream.judge.compare.DefaultComparison;
import casestream.pipeline.messages.BadInputException;
import casestream.stream.tasks.OutputComparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants outputs to be checked.
 *
 * @param checker the program as they named it; null for the default comparison
 */
public record ComparisonChoice(@Nullable String checker, OutputComparison comparison) {
  /** Whether they asked for anything but the default. */
  public boolean isGiven() {
    return checker != null || !comparison.args().isEmpty();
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
