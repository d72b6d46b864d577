package casestream.problems.api;

import java.util.ArrayList;
import java.util.List;

/** The numbers that a shrinker tries in place of one, so that a greedy search bisects. */
public final class Halving {
  private Halving() {}

  /**
   * Rises from {@code least} to {@code value - 1}, each time halving what is left of the way. Empty
   * if the value is already the least.
   */
  public static List<Long> below(long value, long least) {
    List<Long> numbers = new ArrayList<>();
    for (long gap = value - least; gap > 0; gap /= 2) {
      numbers.add(value - gap);
    }
    return numbers;
  }

  /** The same for a number that fits an int. */
  public static List<Integer> below(int value, int least) {
    return below((long) value, least).stream().map(Long::intValue).toList();
  }
}
