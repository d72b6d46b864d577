package casestream.judge.shrink;

import java.io.IOException;

/**
 * One way to look for a smaller input that fails with the same verdict. Each first runs the
 * original, whatever the budget, since there must be a trial to return. The budget starts after
 * that run, and interrupts any later one. So does a cancellation, after which the result is the
 * smallest failure so far.
 */
@FunctionalInterface
public interface Shrinker {
  /** Shrinks the input that this shrinker was made for. */
  ShrinkResult shrink(ShrinkJob job) throws IOException;
}
