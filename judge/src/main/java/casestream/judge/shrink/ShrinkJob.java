package casestream.judge.shrink;

import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import java.time.Duration;

/**
 * What every shrinker works with.
 *
 * @param judge nothing else may use it meanwhile
 * @param verdict the verdict that each smaller input must get too
 */
public record ShrinkJob(
    Judge judge, JudgeSetup setup, Verdict verdict, Duration budget, Cancellation cancellation) {
  /**
   * For a TLE, a set-up with half as much time again. Without that margin, shrinking would end at
   * an input on which the program times out only now and then.
   */
  JudgeSetup withMargin(JudgeSetup exact) {
    ResourceLimits limits = exact.limits();
    return verdict == Verdict.TLE
        ? exact.withLimits(limits.withTime(limits.time().multipliedBy(3).dividedBy(2)))
        : exact;
  }
}
