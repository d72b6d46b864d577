package casestream.pipeline.stress;

import casestream.pipeline.programs.Subject;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to stress-test, and on which cases.
 *
 * @param arguments the words of a command that gives the same verdicts, less the seed and the count
 */
public record StressRequest(
    Subject subject, Cases cases, boolean keepGoing, List<String> arguments) {

  /**
   * The cases to generate.
   *
   * @param problem a built-in problem's id; empty for a spec or the jury's generator
   * @param profile one of that problem's; otherwise empty
   * @param seed null for a random one
   * @param time after which the run ends, whatever the count; null for no such bound
   */
  public record Cases(
      String problem,
      String profile,
      boolean relaxed,
      @Nullable Long seed,
      long count,
      @Nullable Duration time) {}
}
