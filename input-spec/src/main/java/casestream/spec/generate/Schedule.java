package casestream.spec.generate;

import static casestream.spec.generate.Mix.Palette.EXTREME;
import static casestream.spec.generate.Mix.Palette.MIDDLING;
import static casestream.spec.generate.Mix.Palette.MIXED;
import static casestream.spec.generate.Mix.Palette.SMALL;
import static casestream.spec.generate.Mix.Palette.TINY;
import static casestream.spec.generate.Mix.Palette.WIDE;

import casestream.spec.bounds.Bounds;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * Gives each case its mix. The least input comes first and the sizes then grow, so the first
 * failure is already small. The greatest sizes come early, and then ever more rarely.
 *
 * @param fullBytes about how long an input of the greatest sizes is. It is asked for only when
 *     needed
 */
record Schedule(IntSupplier fullBytes) {
  private static final int FIRST_LARGE = 48;

  /** Large cases are this far apart, for so many of them; after that, {@link #LAST_GAP}. */
  private static final List<Stretch> STRETCHES = List.of(new Stretch(7, 12), new Stretch(49, 28));

  private static final int LAST_GAP = 140;

  /** The gaps grow by as much again for each so many bytes of a large case. */
  private static final int BYTES_PER_GAP = 6 << 20;

  /** It divides the gaps of the large cases, so the two kinds never fall on one index. */
  private static final int MIDDLE_GAP = 7;

  /** Every list of kinds that take turns has a length that divides this. */
  private static final int TURNS = 2_520;

  private static final long SHARED_BYTES = 8 << 20;

  private static final List<Mix.Palette> FOR_SMALL =
      List.of(
          TINY, TINY, TINY, TINY, TINY, SMALL, SMALL, SMALL, MIDDLING, MIXED, MIXED, MIXED, WIDE,
          EXTREME);
  private static final List<Mix.Palette> FOR_LARGE =
      List.of(WIDE, EXTREME, WIDE, EXTREME, WIDE, EXTREME, WIDE, WIDE, MIXED);
  private static final List<Mix.Scale> SPLITS =
      List.of(Mix.Scale.MANY_TESTS, Mix.Scale.LARGE_THEN_SMALL, Mix.Scale.EVEN_TESTS);

  private record Stretch(int gap, int cases) {}

  /** The mix of the case at an index, from 0. */
  Mix at(long index, Dice dice) {
    if (index < FIRST_LARGE) {
      int reach = (int) Math.min(index, 3 + index / 6);
      return Mix.small(dice.pick(index < 8 ? List.of(TINY, SMALL) : FOR_SMALL), reach, reach / 2);
    }
    long large = largeNumber(index - FIRST_LARGE);
    if (large >= 0) {
      return large(large, dice);
    }
    return index % MIDDLE_GAP == 2 ? middle((index - FIRST_LARGE) / MIDDLE_GAP, dice) : usual(dice);
  }

  /**
   * The output is seldom checked at the greatest sizes, so a wrong answer that needs some hundreds
   * of values is found here. Blocks, tables and trees over arrays end at powers of two.
   */
  private static Mix middle(long number, Dice dice) {
    int power = 1 << dice.between(8, 12);
    int size = dice.pick(power, power, power, power + 1, dice.between(power / 2, 2 * power));
    boolean inTurn = number % 3 < 2;
    int turn = inTurn ? (int) ((number - number / 3) % TURNS) : Mix.FREE;
    Mix.Palette palette = dice.pick(inTurn ? List.of(WIDE, MIXED, MIDDLING) : FOR_SMALL);
    return new Mix(Mix.Scale.MIDDLE, palette, size, 0, turn, 4096 + 48L * size);
  }

  /** How many large cases come before this one; negative if it is not large. */
  private long largeNumber(long distance) {
    long rest = distance;
    long before = 0;
    int weight = 1 + fullBytes.getAsInt() / BYTES_PER_GAP;
    int gap = LAST_GAP * weight;
    for (Stretch stretch : STRETCHES) {
      if (rest < (long) stretch.gap * weight * stretch.cases) {
        gap = stretch.gap * weight;
        break;
      }
      rest -= (long) stretch.gap * weight * stretch.cases;
      before += stretch.cases;
    }
    return rest % gap == 0 ? before + rest / gap : -1;
  }

  /** A small case, or now and then one of any size. */
  static Mix usual(Dice dice) {
    int kind = dice.below(100);
    int reach =
        kind < 86
            ? dice.pick(2, 3, 4, 5, 5, 6, 7, 9, 11)
            : kind < 96
                ? dice.between(12, 60)
                : kind < 99 ? 60 + dice.logUniform(500) : dice.logUniform(1 << 18);
    int tests = reach > 60 ? dice.pick(0, 1, 2) : dice.pick(0, 1, 2, 4, 9, 29);
    return Mix.small(dice.pick(FOR_SMALL), reach, tests);
  }

  private Mix large(long number, Dice dice) {
    if (number % 4 == 3) {
      Mix.Scale split = SPLITS.get((int) (number / 4 % SPLITS.size()));
      long bytes = Math.max(SHARED_BYTES, 2L * fullBytes.getAsInt());
      return new Mix(split, dice.pick(FOR_SMALL), 5, 4, Mix.FREE, bytes);
    }
    long full = number - number / 4;
    // The first have each kind in turn. Later, every other one is left to chance.
    int turn =
        full < 24 || full % 2 == 0 ? (int) ((full < 24 ? full : full / 2 + 12) % TURNS) : Mix.FREE;
    Mix.Palette palette =
        turn == Mix.FREE ? dice.pick(FOR_SMALL) : FOR_LARGE.get(turn % FOR_LARGE.size());
    return new Mix(Mix.Scale.FULL, palette, 5, 0, turn, Bounds.MOST_INPUT_BYTES);
  }
}
