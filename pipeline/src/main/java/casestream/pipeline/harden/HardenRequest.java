package casestream.pipeline.harden;

import casestream.pipeline.judging.JudgeRequest;
import casestream.pipeline.programs.SpecChoice;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which package to harden, and how.
 *
 * @param judging how its submissions are built and judged
 * @param spec that of the inputs: the user's, or the package's own
 * @param generator in place of a spec
 * @param group where new tests belong, as a path under {@code data/}, if the user said
 * @param warm whether the search may use resident processes
 * @param writes whether findings become tests
 */
public record HardenRequest(
    JudgeRequest judging,
    Optional<SpecChoice> spec,
    Optional<String> generator,
    Optional<String> group,
    Search search,
    boolean warm,
    boolean writes) {
  /**
   * How long to search, and where to save what is found.
   *
   * @param seed null for a random one
   * @param time null if only the count ends the search
   * @param shrinking the time for that, shared among the findings
   */
  public record Search(
      @Nullable Long seed, long count, @Nullable Duration time, Duration shrinking, Path out) {}

  Path folder() {
    return judging.folder();
  }
}
