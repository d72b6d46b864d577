package casestream.problems.zhang;

import org.jspecify.annotations.Nullable;

/**
 * Burnside's lemma: the number of colourings is the mean, over the 24 rotations, of K to the number
 * of cycles that the rotation makes of the 74 parts.
 */
final class Colourings {
  static final int MODULUS = 10_007;

  /** 24 * 417 is one more than the modulus. */
  private static final int ONE_24TH = 417;

  /**
   * The count by K's residue, once it has been needed. It is boxed, so that the answers of a batch
   * share their objects. Threads that race store equal values.
   */
  private static final @Nullable Integer[] BY_RESIDUE = new Integer[MODULUS];

  private Colourings() {}

  static Integer count(long colours) {
    int residue = (int) (colours % MODULUS);
    Integer count = BY_RESIDUE[residue];
    if (count == null) {
      count = burnside(residue);
      BY_RESIDUE[residue] = count;
    }
    return count;
  }

  private static int burnside(int colours) {
    int identity = power(colours, 74);
    int halfTurns = 9 * power(colours, 38);
    int thirdTurns = 8 * power(colours, 26);
    int quarterTurns = 6 * power(colours, 20);
    return (identity + halfTurns + thirdTurns + quarterTurns) * ONE_24TH % MODULUS;
  }

  private static int power(int base, int exponent) {
    int result = 1;
    for (int factor = 0; factor < exponent; factor++) {
      result = result * base % MODULUS;
    }
    return result;
  }
}
