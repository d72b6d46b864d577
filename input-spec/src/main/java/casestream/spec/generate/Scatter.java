package casestream.spec.generate;

import casestream.spec.model.Field;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Draws the numbers of one field by one {@link Spread}, whatever their order. */
final class Scatter {
  private final Context context;
  private final Dice dice;
  private final Field field;
  private final Spread spread;

  /** How far from its centre a narrow spread goes; null for a sixteenth of the range. */
  private final @Nullable BigDecimal reach;

  /** A real is often whole, or has few decimals, since only then are two of them equal. */
  private final int decimals;

  private @Nullable BigDecimal bunch;
  private @Nullable Range lastRange;
  private Range lastWindow = Range.of(BigDecimal.ZERO);

  Scatter(Field field, Context context) {
    this.context = context;
    this.field = field;
    dice = context.dice();
    Mix mix = context.mix();
    boolean isIndex =
        context.bounds().roles().isIndex(field)
            && (mix.isLarge()
                || mix.palette().compareTo(Mix.Palette.MIDDLING) > 0
                || context.bounds().roles().pointsIntoSize(field));
    spread = field.isNumber() ? Spread.choose(mix, isIndex, dice) : Spread.UNIFORM;
    decimals = field.decimals() == 0 ? 0 : dice.pick(0, 1, field.decimals(), field.decimals());
    reach = chooseReach(mix, isIndex);
  }

  private @Nullable BigDecimal chooseReach(Mix mix, boolean isIndex) {
    if (spread == Spread.HIGHEST || spread == Spread.LOWEST) {
      int kind =
          isIndex && mix.turn() != Mix.FREE ? mix.turn() % 5 / 4 * 2 : dice.below(isIndex ? 3 : 5);
      // Within a narrow reach, the first arrays that take turns could neither rise nor fall.
      boolean isWide = kind > 2 || (!isIndex && mix.isFirstTurn());
      return isWide ? null : BigDecimal.valueOf(kind < 2 ? 0 : dice.pick(1, 2, 5), decimals);
    }
    int steps =
        switch (mix.palette()) {
          case TINY -> dice.pick(1, 2, 2);
          case SMALL -> dice.pick(3, 4, 6, 9, 19);
          case MIDDLING -> dice.pick(49, 99, 999);
          default -> dice.pick(1, 2, 4, 9, 99, context.count(field));
        };
    return BigDecimal.valueOf(steps, decimals);
  }

  String describe() {
    return spread.words;
  }

  /** The part of a range in which its numbers fall. */
  Range window(Range range) {
    if (!range.equals(lastRange)) {
      lastRange = range;
      lastWindow = narrow(range);
    }
    return lastWindow;
  }

  private Range narrow(Range range) {
    BigDecimal distance =
        reach != null
            ? reach
            : range.width().divide(BigDecimal.valueOf(16), field.decimals(), RoundingMode.FLOOR);
    return switch (spread) {
      case SMALL, RELATED -> Dice.near(range.simplest(), distance, range);
      case LOWEST -> Dice.near(range.least(), distance, range);
      case HIGHEST -> Dice.near(range.greatest(), distance, range);
      case HALFWAY -> {
        BigDecimal sum = range.least().add(range.greatest());
        yield Range.of(sum.divide(BigDecimal.valueOf(2), field.decimals(), RoundingMode.FLOOR));
      }
      case BUNCHED -> {
        bunch = bunch == null ? dice.uniform(range, field.decimals()) : bunch;
        yield Dice.near(range.clamp(bunch), distance, range);
      }
      default -> range;
    };
  }

  BigDecimal draw(Range range) {
    return switch (spread) {
      case EDGES -> edge(range);
      case POWERS -> power(range);
      case LOG_UNIFORM -> dice.logUniform(range, field.decimals());
      case RELATED -> related(range);
      default -> uniform(window(range));
    };
  }

  private BigDecimal uniform(Range window) {
    BigDecimal number = dice.uniform(window, field.decimals());
    return decimals == field.decimals()
        ? number
        : window.clamp(number.setScale(decimals, RoundingMode.HALF_UP));
  }

  private BigDecimal edge(Range range) {
    int kind = dice.below(range.least().signum() < 0 ? 3 : 2);
    BigDecimal edge = kind == 0 ? range.least() : kind == 1 ? range.greatest() : BigDecimal.ZERO;
    return range.clamp(edge.add(BigDecimal.valueOf(dice.pick(-1, 0, 1), field.decimals())));
  }

  private BigDecimal power(Range range) {
    int bits = range.least().abs().max(range.greatest().abs()).toBigInteger().bitLength();
    int exponent = dice.percent(30) ? Math.max(0, bits - 1) : dice.below(bits + 1);
    BigDecimal power = Dice.powerOfTwo(exponent).add(BigDecimal.valueOf(dice.pick(-1, 0, 0, 1)));
    return range.clamp(range.least().signum() < 0 && dice.percent(50) ? power.negate() : power);
  }

  private BigDecimal related(Range range) {
    BigDecimal number =
        context.recent().relatedNumber(dice).setScale(field.decimals(), RoundingMode.FLOOR);
    if (dice.percent(60) && range.contains(number)) {
      return number;
    }
    return context.mix().palette() == Mix.Palette.MIXED
        ? dice.logUniform(range, field.decimals())
        : uniform(window(range));
  }
}
