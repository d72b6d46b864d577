package casestream.problems.zhang;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Profile;
import casestream.problems.api.SeededRandom;
import java.util.List;

/** The generators of K. */
final class ZhangProfiles {
  static final List<Profile<Long>> ALL =
      Profile.withMixed(
          List.of(
              new Profile<>("tiny", "K up to 5", 1, (random, limits) -> random.between(1L, 5L)),
              new Profile<>("largest", "the five greatest K", 1, ZhangProfiles::largest),
              new Profile<>("uniform", "any K, all equally likely", 6, ZhangProfiles::uniform),
              new Profile<>(
                  "boundaries",
                  "K at or beside a power of two or, if relaxed, a multiple of 10007",
                  2,
                  ZhangProfiles::boundary)));

  private ZhangProfiles() {}

  private static long largest(SeededRandom random, InputLimits limits) {
    return AuntZhang.colours(limits).max() - random.below(5);
  }

  private static long uniform(SeededRandom random, InputLimits limits) {
    return random.between(1L, AuntZhang.colours(limits).max());
  }

  private static long boundary(SeededRandom random, InputLimits limits) {
    long max = AuntZhang.colours(limits).max();
    long powerOfTwo = 1L << random.between(1, Long.SIZE - 1 - Long.numberOfLeadingZeros(max));
    long boundary =
        limits == InputLimits.RELAXED && random.percent(50)
            ? (powerOfTwo / Colourings.MODULUS + 1) * Colourings.MODULUS
            : powerOfTwo;
    return boundary + random.between(-1, 1);
  }
}
