package casestream.spec.generate;

import casestream.spec.bounds.Bounds;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Chooses counts, lengths and numbers of vertices, by the scale of the case. */
final class Sizes {
  private static final int NEAR_TRIES = 6;

  private final Context context;
  private final Mix mix;
  private final Dice dice;
  private BigDecimal first = BigDecimal.ZERO;

  Sizes(Context context) {
    this.context = context;
    mix = context.mix();
    dice = context.dice();
  }

  /** A refused size is followed by its neighbours, and then by ever wider guesses. */
  BigDecimal choose(Field field, Range legal, int attempt, boolean again) {
    if (legal.width().signum() == 0) {
      return legal.least();
    }
    if (attempt == 0 && !again) {
      first = byScale(field, affordable(field, legal));
    } else if (attempt == 0) {
      first = within(affordable(field, legal), mix.reach() + 2, field);
    } else if (attempt <= NEAR_TRIES) {
      return legal.clamp(
          first.add(BigDecimal.valueOf(attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2)));
    } else {
      return attempt % 4 == 0
          ? legal.clamp(Numbers.namedInRules(field, context))
          : within(affordable(field, legal), 1 << ((attempt - NEAR_TRIES + 1) / 2), field);
    }
    return first;
  }

  /**
   * The part of a range that keeps the input within its bytes, and leaves later tests their share.
   */
  private Range affordable(Field field, Range legal) {
    boolean shares = mix.scale() == Mix.Scale.MANY_TESTS || mix.scale() == Mix.Scale.EVEN_TESTS;
    Bounds bounds = context.bounds();
    Range range = shares ? bounds.withinSums(legal, field, 1, context.memory()) : legal;
    long bytes = mix.bytes() - context.out().size();
    range = bounds.withinBytes(range, field, bytes, shares ? 1 : 0, context.memory());
    return range.isEmpty() ? Range.of(legal.least()) : range;
  }

  private BigDecimal byScale(Field field, Range range) {
    BigDecimal fullRounds = context.bounds().roles().fullRounds(field);
    if (fullRounds != null) {
      return countOfTests(field, range, fullRounds);
    }
    if (mix.scale() == Mix.Scale.LARGE_THEN_SMALL && !isInFirstRound(field.block())) {
      return dice.percent(70) ? small(field, range) : dice.logUniform(range, field.decimals());
    }
    return switch (mix.scale()) {
      case SMALL -> small(field, range);
      case MIDDLE -> range.clamp(BigDecimal.valueOf(mix.reach()));
      case FULL, MANY_TESTS -> large(field, range);
      case EVEN_TESTS, LARGE_THEN_SMALL ->
          dice.uniform(range.atLeast(middle(range)), field.decimals());
    };
  }

  /** Rounds inside a test, such as the lists of a graph, have the small sizes of any other. */
  private BigDecimal countOfTests(Field field, Range range, BigDecimal fullRounds) {
    return switch (mix.scale()) {
      case SMALL ->
          dice.percent(50) && field.block().outer() == null
              ? within(range, mix.tests(), field)
              : within(range, Math.max(mix.tests(), Math.min(mix.reach(), 60)), field);
      case MIDDLE -> range.clamp(fullRounds.min(BigDecimal.valueOf(mix.reach())));
      case FULL -> range.clamp(fullRounds);
      case MANY_TESTS -> range.greatest();
      case EVEN_TESTS -> dice.logUniform(range, field.decimals());
      case LARGE_THEN_SMALL ->
          within(range.atLeast(range.clamp(BigDecimal.valueOf(2))), mix.tests(), field);
    };
  }

  private BigDecimal small(Field field, Range range) {
    // A count that depends on another, as that of edges does, must reach further to be dense.
    int reach = mix.reach() * (context.bounds().roles().isIndex(field) ? dice.pick(1, 1, 2, 4) : 1);
    Range near = range.atMost(range.least().add(BigDecimal.valueOf(reach)));
    int kind = dice.below(10);
    return kind == 0
        ? near.least()
        : kind < 4 ? near.greatest() : dice.uniform(near, field.decimals());
  }

  private BigDecimal large(Field field, Range range) {
    boolean isFactor = context.bounds().roles().isFactor(field);
    int kind =
        mix.isFirstTurn() || dice.percent(isFactor ? 50 : 80)
            ? 0
            : 1 + dice.below(isFactor ? 6 : 3);
    return switch (kind) {
      case 0 -> range.greatest();
      case 1 -> range.least();
      case 2 -> range.clamp(range.greatest().subtract(BigDecimal.ONE));
      case 3 -> dice.logUniform(range, field.decimals());
      default -> {
        BigInteger square =
            range
                .greatest()
                .max(BigDecimal.ZERO)
                .toBigInteger()
                .multiply(BigInteger.valueOf(dice.pick(1, 1, 2)));
        yield range.clamp(new BigDecimal(square.sqrt()));
      }
    };
  }

  private BigDecimal within(Range range, int reach, Field field) {
    return dice.uniform(
        range.atMost(range.least().add(BigDecimal.valueOf(reach))), field.decimals());
  }

  private static BigDecimal middle(Range range) {
    return range.least().add(Operator.QUOTIENT.apply(range.width(), BigDecimal.valueOf(2)));
  }

  private boolean isInFirstRound(Block block) {
    return block.outer() == null
        || ((block.count() == null || context.memory().round(block) == 0)
            && isInFirstRound(block.outer()));
  }
}
