package casestream.spec.bounds;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An inequality as a bound on the last of its fields.
 *
 * @param linear null if it has no such form, and must be solved by bisection
 */
record Limit(Field field, Expr excess, @Nullable Linear linear, Trend trend) {
  /**
   * Bisection on longer numbers is too slow, so a generator has to find their bound by retrying.
   */
  private static final int MOST_BISECTED_BITS = 512;

  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  /** Empty if the inequality does not bound the field on one side. */
  static Optional<Limit> of(Expr excess, Field field, Estimates estimates) {
    Trend trend = Trend.of(excess, field, estimates);
    Linear linear = Linear.of(excess, field).orElse(null);
    boolean isUseful = linear == null ? trend != Trend.UNKNOWN : !linear.factor().is(0);
    return isUseful && trend != Trend.FLAT
        ? Optional.of(new Limit(field, excess, linear, trend))
        : Optional.empty();
  }

  /** The expression that the field is at most or at least, if it stands alone on its side. */
  Optional<Expr> bound(Trend side) {
    if (linear == null || !linear.factor().is(side == Trend.RISES ? 1 : -1)) {
      return Optional.empty();
    }
    return Optional.of(side == Trend.RISES ? linear.rest().negated() : linear.rest());
  }

  /** The part of a range in which the excess is at most {@code room}. */
  Range narrow(Range range, BigDecimal room, Place place) {
    try {
      return linear == null ? bisect(range, room, place) : solve(linear, range, room, place);
    } catch (ArithmeticException e) {
      return range;
    }
  }

  private Range solve(Linear form, Range range, BigDecimal room, Place place) {
    BigDecimal factor = form.factor().evaluate(place);
    BigDecimal rest = form.rest().evaluate(place);
    if (factor == null || rest == null || factor.signum() == 0) {
      return range;
    }
    boolean isUpper = factor.signum() > 0;
    RoundingMode inwards = isUpper ? RoundingMode.FLOOR : RoundingMode.CEILING;
    BigDecimal product = isUpper ? room.subtract(rest) : rest.subtract(room);
    BigDecimal bound =
        factor.abs().compareTo(BigDecimal.ONE) == 0
            ? product.setScale(field.decimals(), inwards)
            : product.divide(factor.abs(), field.decimals(), inwards);
    return isUpper ? range.atMost(bound) : range.atLeast(bound);
  }

  private Range bisect(Range range, BigDecimal room, Place place) {
    boolean isUpper = trend == Trend.RISES;
    BigDecimal good = isUpper ? range.least() : range.greatest();
    BigDecimal bad = isUpper ? range.greatest() : range.least();
    if (range.isEmpty()
        || Operator.bits(range.width()) > MOST_BISECTED_BITS
        || fits(bad, room, place)) {
      return range;
    }
    while (good.subtract(bad).abs().compareTo(field.unit()) > 0) {
      BigDecimal middle = good.add(bad).divide(TWO, field.decimals(), RoundingMode.FLOOR);
      if (fits(middle, room, place)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return isUpper ? range.atMost(good) : range.atLeast(good);
  }

  private boolean fits(BigDecimal value, BigDecimal room, Place place) {
    try {
      BigDecimal result = excessAt(value, place);
      return result == null || result.compareTo(room) <= 0;
    } catch (ArithmeticException e) {
      return false;
    }
  }

  @Nullable BigDecimal excessAt(BigDecimal value, Place place) {
    place.suppose(field, value);
    return excess.evaluate(place);
  }
}
