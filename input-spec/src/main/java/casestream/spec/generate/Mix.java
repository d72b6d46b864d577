package casestream.spec.generate;

import java.util.List;

/**
 * What one case is to be like.
 *
 * @param reach in a small case, how far above its least value a size may be
 * @param tests the same for a count of tests
 * @param turn for some middle and large cases, which of the kinds of arrays, strings and trees is
 *     due, so that a few such cases cover them all; otherwise {@link #FREE}
 * @param bytes the sizes are chosen so that the input is at most about this long
 */
record Mix(Scale scale, Palette palette, int reach, int tests, int turn, long bytes) {
  static final int FREE = -1;

  /** How the sizes are chosen. */
  enum Scale {
    SMALL,
    /** Each size at the reach: too large for small cases, but not yet for a brute force. */
    MIDDLE,
    /** Each size at its greatest, with as many such tests as the sums allow. */
    FULL,
    MANY_TESTS,
    EVEN_TESTS,
    LARGE_THEN_SMALL
  }

  /** How the values are chosen. The names share it, so that their values meet. */
  enum Palette {
    TINY,
    SMALL,
    MIDDLING,
    MIXED,
    WIDE,
    EXTREME
  }

  /** A case whose sizes are within {@code reach} of their least values. */
  static Mix small(Palette palette, int reach, int tests) {
    return new Mix(
        Scale.SMALL, palette, reach, tests, FREE, Math.min(4 << 20, 4096 + 512L * reach));
  }

  /**
   * Whether it is among the first cases that take turns, which show each kind in its plain form.
   */
  boolean isFirstTurn() {
    return turn != FREE && turn < 8;
  }

  boolean isLarge() {
    return scale != Scale.SMALL && scale != Scale.MIDDLE;
  }

  /** The kind whose turn it is, or else any of {@code usual}. */
  <T> T choose(List<T> inTurn, List<T> usual, Dice dice) {
    return turn == FREE ? dice.pick(usual) : inTurn.get(turn % inTurn.size());
  }
}
