package casestream.judge.shrink;

import casestream.judge.run.Judge;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.Verdict;
import casestream.sandbox.Cancellation;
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
   * For a TLE, a set-up with a margin of time. Without that, shrinking would end at an input on
   * which the program times out only now and then.
   */
  JudgeSetup withMargin(JudgeSetup exact) {
    return verdict == Verdict.TLE ? exact.withTimeMargin() : exact;
  }
}
