package casestream.judge.shrink;

import casestream.judge.run.Trial;
import java.util.OptionalLong;

/**
 * The result of shrinking a failure.
 *
 * @param trial the smallest run with the same verdict or, if flaky, the run that differed. Its
 *     files are valid until the judge next shrinks, or closes.
 * @param steps how many times a smaller failing input was found
 * @param seed the seed that made the input, if a search of seeds found it
 */
public record ShrinkResult(Trial trial, int steps, StopReason stopReason, OptionalLong seed) {
  ShrinkResult with(Trial other) {
    return new ShrinkResult(other, steps, stopReason, seed);
  }
}
