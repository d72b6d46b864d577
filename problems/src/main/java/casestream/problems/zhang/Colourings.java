package casestream.problems.zhang;

/**
 * Burnside's lemma: the number of colourings is the mean, over the 24 rotations, of K to the number
 * of cycles that the rotation makes of the 74 parts.
 */
final class Colourings {
  static final int MODULUS = 10_007;

  /** 24 * 417 is one more than the modulus. */
  private static final int ONE_24TH = 417;

  /**
   * The count plus one, by K's residue; 0 until first needed. Threads that race store equal values.
   */
  private static final short[] BY_RESIDUE = new short[MODULUS];

  private Colourings() {}

  static int count(long colours) {
    int residue = (int) (colours % MODULUS);
    int stored = BY_RESIDUE[residue];
    if (stored == 0) {
      stored = burnside(residue) + 1;
      BY_RESIDUE[residue] = (short) stored;
    }
    return stored - 1;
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
