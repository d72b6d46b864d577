package casestream.judge.spec;

import casestream.spec.input.Measure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Learns which inputs a reference is too slow for, so that little time goes to waiting for it. The
 * threads of one worker share it.
 */
final class ReferenceReach {
  /**
   * Each overrun quarters the budget, down to this much more than the reference's quickest trial.
   */
  private static final Duration LEAST_BUDGET = Duration.ofMillis(200);

  private static final Duration PROBE_BUDGET = Duration.ofMillis(30);

  /** On so few values, it is the values and not their number that make a reference slow. */
  private static final int MOST_PROBED_VALUES = 200;

  private static final int MOST_OVERRUNS = 1_000;

  private final boolean isFixed;
  private final List<Measure> overruns = new ArrayList<>();
  private Duration budget;
  private Duration quickest;
  private Duration useful = Duration.ZERO;
  private Duration wasted = Duration.ZERO;

  /** Unless it {@code isFixed}, the budget shrinks once the reference has shown itself slow. */
  ReferenceReach(Duration budget, boolean isFixed) {
    this.budget = budget;
    this.quickest = budget;
    this.isFixed = isFixed;
  }

  /** The time that the reference gets for an input; empty if it is not to be tried. */
  synchronized Optional<Duration> budgetFor(Measure input) {
    if (overruns.stream().noneMatch(overrun -> isAsLarge(input, overrun))) {
      return Optional.of(budget);
    }
    // Two short inputs can be very different work, so some are tried briefly all the same.
    boolean canSpare = wasted.multipliedBy(3).compareTo(useful) < 0;
    return canSpare && input.values() <= MOST_PROBED_VALUES
        ? Optional.of(Collections.min(List.of(budget, quickest.multipliedBy(2).plus(PROBE_BUDGET))))
        : Optional.empty();
  }

  /** Notes a trial in which the reference gave its answer, or was not tried. */
  synchronized void finished(Duration trial, boolean hadReference) {
    useful = useful.plus(trial);
    quickest = hadReference && trial.compareTo(quickest) < 0 ? trial : quickest;
  }

  /** Notes that the reference did not finish an input in the time that it was given. */
  synchronized void overran(Measure input, Duration given) {
    if (given.compareTo(budget) < 0) {
      wasted = wasted.plus(given);
    } else if (overruns.size() < MOST_OVERRUNS) {
      overruns.add(input);
      Duration least = Collections.min(List.of(budget, quickest.plus(LEAST_BUDGET)));
      budget = isFixed ? budget : Collections.max(List.of(least, budget.dividedBy(4)));
    }
  }

  private static boolean isAsLarge(Measure input, Measure overrun) {
    return input.longest() >= overrun.longest() * 0.9
        && input.values() >= overrun.values() * 0.9
        && (overrun.values() > MOST_PROBED_VALUES || magnitude(input) >= magnitude(overrun));
  }

  /** Numbers of more than eight digits are all too large to count up to. */
  private static int magnitude(Measure input) {
    return Math.min(input.digits(), 9) / 3;
  }
}
