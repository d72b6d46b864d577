package casestream.problems;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/** The greedy search that shrinkers are made for. */
public final class ShrinkSteps {
  private ShrinkSteps() {}

  public static <C> C generated(Problem<C, ?> problem, long seed, InputLimits limits) {
    return problem.profiles().get(0).generate(seed, 0, limits);
  }

  /** The case from which no step still fails. */
  public static <C> C smallest(
      Problem<C, ?> problem, C start, InputLimits limits, Predicate<C> fails) {
    for (C step : problem.shrink(start, limits)) {
      if (fails.test(step)) {
        return smallest(problem, step, limits, fails);
      }
    }
    return start;
  }

  /** The steps from a case, once they are known to be legal, distinct and smaller in this order. */
  public static <C> List<C> checkedSteps(
      Problem<C, ?> problem, C start, InputLimits limits, Comparator<C> order) {
    List<C> steps = new ArrayList<>();
    problem.shrink(start, limits).forEach(steps::add);
    assertThat(new HashSet<>(steps)).hasSameSizeAs(steps);
    assertThat(steps)
        .allMatch(step -> problem.illegality(step, limits).isEmpty(), "legal")
        .allMatch(step -> order.compare(step, start) < 0, "smaller");
    return steps;
  }
}
