package casestream.problems.zhang;

import casestream.problems.api.Halving;
import casestream.problems.api.InputLimits;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.LongStream;

/** Smaller values of K, in rising order. */
final class ZhangShrinker {
  private ZhangShrinker() {}

  static List<Long> shrink(long colours) {
    // Failures are scattered over K, so only trying every value finds the least.
    if (colours <= AuntZhang.colours(InputLimits.STATEMENT).max()) {
      return LongStream.range(1, colours).boxed().toList();
    }
    SortedSet<Long> smaller = new TreeSet<>(Halving.below(colours, 1L));
    long leastWithSameAnswer = (colours - 1) % Colourings.MODULUS + 1;
    smaller.add(leastWithSameAnswer);
    return List.copyOf(smaller.headSet(colours));
  }
}
