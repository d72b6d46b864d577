package casestream.spec.generate;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Chooses the numbers of one field, over the rounds of one array or repeat. */
final class Numbers {
  private static final int STYLE_TRIES = 2;
  private static final int NEAR_TRIES = 8;
  private static final int SMALL_TRIES = 16;

  /** Up to here a sorted array is drawn and then sorted. A longer one is made in strides. */
  private static final int MOST_SORTED = 2_000;

  private final Field field;
  private final Context context;
  private final Dice dice;
  private final Scatter scatter;
  private final Arrangement arrangement;
  private final int count;
  private final long salt;

  /** A period, a number of clusters or of lattice points, or the round of the outlier. */
  private final int parameter;

  /** How many equal shares of a sum's spare room one value may take; 0 for all of it. */
  private final int shares;

  private final List<BigDecimal> drawn = new ArrayList<>();
  private BigDecimal first = BigDecimal.ZERO;
  private int hardRounds;

  /** Fields with the same salt may share their arrangement. */
  Numbers(Field field, Context context, long salt) {
    this.field = field;
    this.context = context;
    this.salt = salt;
    dice = context.dice();
    count = context.count(field);
    scatter = new Scatter(field, context);
    Dice shared = Dice.of(salt, -1);
    Dice source = shared.percent(50) ? shared : dice;
    arrangement = arrange(source);
    parameter =
        arrangement == Arrangement.OUTLIER
            ? source.pick(0, count - 1, source.below(count))
            : arrangement == Arrangement.LATTICE
                ? source.pick(3, 5, count + 1)
                : source.pick(2, 2, 3, 4, 1 + source.logUniform(Math.min(count, MOST_SORTED)));
    shares = dice.pick(0, 2, 2);
  }

  private Arrangement arrange(Dice source) {
    Optional<Property.Sorted> order = context.properties(Property.Sorted.class, field).findFirst();
    if (order.isPresent()) {
      return order.get().descending() ? Arrangement.FALLING : Arrangement.RISING;
    }
    // An index follows its bound, which is a pattern already.
    boolean followsBound =
        context.bounds().roles().isIndex(field)
            && (context.mix().turn() != Mix.FREE || source.percent(60));
    return count < 2 || followsBound
        ? Arrangement.RANDOM
        : Arrangement.choose(context.mix(), source);
  }

  String describe() {
    return (count > 1 ? arrangement.words + ", " : "") + scatter.describe();
  }

  /** A refused number is followed by others of the style, its neighbours, small ones, and any. */
  BigDecimal choose(Range legal, int attempt, boolean again) {
    Range shared = context.bounds().withinSums(legal, field, shares, context.memory());
    Range range = shared.isEmpty() ? legal : shared;
    // A style that keeps being refused, as a narrow one is for distinct values, is left.
    int stage = hardRounds > 3 ? attempt + SMALL_TRIES + 1 : attempt;
    if (stage <= STYLE_TRIES) {
      BigDecimal number =
          stage == 0 && !again
              ? arranged(range)
              : again && dice.percent(50) ? any(range) : scatter.draw(range);
      first = stage == 0 ? range.clamp(number) : first;
      return range.clamp(number);
    }
    if (stage <= NEAR_TRIES) {
      int step = stage - STYLE_TRIES;
      return legal.clamp(
          first.add(
              BigDecimal.valueOf(step % 2 == 0 ? -step / 2 : (step + 1) / 2, field.decimals())));
    }
    if (stage <= SMALL_TRIES) {
      return dice.uniform(
          Dice.near(legal.simplest(), Dice.powerOfTwo(stage - 6), legal), field.decimals());
    }
    if (attempt == 0) {
      return dice.uniform(range, field.decimals());
    }
    return attempt % 4 == 3 ? legal.clamp(namedInRules(field, context)) : any(range);
  }

  void accepted(int attempt) {
    hardRounds += attempt > NEAR_TRIES + 2 ? 1 : 0;
  }

  private BigDecimal any(Range range) {
    return dice.percent(80)
        ? dice.uniform(range, field.decimals())
        : dice.logUniform(range, field.decimals());
  }

  /** One of the constants in a field's rules: only these meet {@code K == 7 or K == 5000}. */
  static BigDecimal namedInRules(Field field, Context context) {
    List<BigDecimal> constants =
        context.spec().rulesOf(field).stream()
            .flatMap(rule -> rule.condition().operands())
            .filter(Expr.Constant.class::isInstance)
            .map(constant -> ((Expr.Constant) constant).value())
            .toList();
    return constants.isEmpty() ? BigDecimal.ZERO : context.dice().pick(constants);
  }

  private BigDecimal arranged(Range range) {
    int round = context.round(field);
    return switch (arrangement) {
      case RANDOM -> scatter.draw(range);
      case RISING -> ranked(round, range);
      case FALLING -> ranked(count - 1 - round, range);
      case NEARLY_SORTED -> ranked(dice.below(count) < 2 ? dice.below(count) : round, range);
      case PEAK -> ranked(2 * round < count ? 2 * round : 2 * (count - round) - 1, range);
      case EQUAL -> remembered(0, range);
      case PERIODIC -> remembered(round % parameter, range);
      case OUTLIER ->
          round != parameter
              ? remembered(0, range)
              : dice.percent(50) ? scatter.draw(range) : outlier(range);
      case LATTICE -> onLattice(Dice.of(salt, round).below(parameter), range);
      case CLUSTERED -> {
        BigDecimal centre = remembered(Dice.of(salt, round).below(parameter), range);
        yield centre.add(BigDecimal.valueOf(dice.between(-1, 1) * (salt % 3), field.decimals()));
      }
    };
  }

  private BigDecimal outlier(Range range) {
    boolean isSmall = context.mix().palette().compareTo(Mix.Palette.MIDDLING) <= 0;
    Range ends = isSmall ? Dice.near(range.simplest(), BigDecimal.valueOf(1_000), range) : range;
    return dice.percent(50) ? ends.least() : ends.greatest();
  }

  private BigDecimal remembered(int index, Range range) {
    while (drawn.size() <= index) {
      drawn.add(scatter.draw(range));
    }
    return drawn.get(index);
  }

  /** The number that has this many of the array's numbers below it. */
  private BigDecimal ranked(int rank, Range range) {
    if (drawn.isEmpty() && count <= MOST_SORTED) {
      remembered(count - 1, range);
      Collections.sort(drawn);
    }
    if (count <= MOST_SORTED) {
      return drawn.get(rank);
    }
    if (drawn.isEmpty()) {
      Range window = scatter.window(range);
      drawn.addAll(List.of(window.least(), window.width().add(field.unit())));
    }
    long jitter = 64L * rank + (salt % 2 == 0 ? 0 : dice.below(64));
    return drawn
        .get(0)
        .add(
            drawn
                .get(1)
                .multiply(BigDecimal.valueOf(jitter))
                .divide(BigDecimal.valueOf(64L * count), field.decimals(), RoundingMode.FLOOR));
  }

  private BigDecimal onLattice(int point, Range range) {
    if (drawn.isEmpty()) {
      BigDecimal origin = scatter.draw(range);
      BigDecimal span = scatter.draw(range).subtract(origin);
      BigDecimal step =
          span.divide(BigDecimal.valueOf(parameter - 1L), field.decimals(), RoundingMode.DOWN);
      drawn.addAll(List.of(origin, step.signum() == 0 ? field.unit() : step));
    }
    return drawn.get(0).add(drawn.get(1).multiply(BigDecimal.valueOf(point)));
  }
}
