package casestream.problems.zhang;

import casestream.problems.Dice;
import casestream.problems.Limits;
import casestream.problems.Profile;
import java.util.List;

/** The generators of K. */
final class ZhangProfiles {
  static final List<Profile<Long>> ALL =
      Profile.withMixed(
          List.of(
              new Profile<>("tiny", "K up to 5", 1, (dice, limits) -> dice.between(1L, 5L)),
              new Profile<>("largest", "the five greatest K", 1, ZhangProfiles::largest),
              new Profile<>("uniform", "any K, all equally likely", 6, ZhangProfiles::uniform),
              new Profile<>(
                  "boundaries",
                  "K at or beside a power of two or, if relaxed, a multiple of 10007",
                  2,
                  ZhangProfiles::boundary)));

  private ZhangProfiles() {}

  private static long largest(Dice dice, Limits limits) {
    return AuntZhang.colours(limits).max() - dice.below(5);
  }

  private static long uniform(Dice dice, Limits limits) {
    return dice.between(1L, AuntZhang.colours(limits).max());
  }

  private static long boundary(Dice dice, Limits limits) {
    long max = AuntZhang.colours(limits).max();
    long powerOfTwo = 1L << dice.between(1, Long.SIZE - 1 - Long.numberOfLeadingZeros(max));
    long boundary =
        limits == Limits.RELAXED && dice.percent(50)
            ? (powerOfTwo / Colourings.MODULUS + 1) * Colourings.MODULUS
            : powerOfTwo;
    return boundary + dice.between(-1, 1);
  }
}
