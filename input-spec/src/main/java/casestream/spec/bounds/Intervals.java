package casestream.spec.bounds;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/**
 * Interval arithmetic. Ends are rounded outwards to 34 digits, so it is quick for numbers of any
 * size, and a number beyond any that a spec can hold stands for infinity.
 */
final class Intervals {
  private static final BigDecimal INFINITY = new BigDecimal("1E+1000000");
  private static final BigDecimal LARGEST_FINITE = new BigDecimal("1E+300000");
  private static final MathContext DOWN = new MathContext(34, RoundingMode.FLOOR);
  private static final MathContext UP = new MathContext(34, RoundingMode.CEILING);
  private static final BigDecimal MARGIN = new BigDecimal("1.000000000000000000000001");
  private static final int EXACT_BITS = 110;

  static final Range EVERYTHING = new Range(INFINITY.negate(), INFINITY);

  private Intervals() {}

  static boolean isInfinite(BigDecimal end) {
    return end.abs().compareTo(LARGEST_FINITE) > 0;
  }

  /** A narrow range around a number. A long one is cut by a shift, as rounding it is slow. */
  static Range around(BigDecimal number) {
    int cut = Operator.bits(number) - EXACT_BITS;
    if (cut <= 0) {
      return Range.of(number);
    }
    BigDecimal top = new BigDecimal(number.unscaledValue().shiftRight(cut), number.scale());
    return widened(top.multiply(BigDecimal.valueOf(2).pow(cut, UP), UP));
  }

  private static Range widened(BigDecimal near) {
    BigDecimal inner = near.divide(MARGIN, UP);
    BigDecimal outer = near.multiply(MARGIN, UP);
    return range(inner.min(outer), inner.max(outer));
  }

  static Range apply(Operator operator, Range a, Range b) {
    return switch (operator) {
      case ADD -> range(a.least().add(b.least(), DOWN), a.greatest().add(b.greatest(), UP));
      case SUBTRACT -> apply(Operator.ADD, a, negated(b));
      case MULTIPLY -> overCorners(a, b, BigDecimal::multiply);
      case DIVIDE -> b.contains(ZERO) ? EVERYTHING : overCorners(a, b, BigDecimal::divide);
      case QUOTIENT -> {
        Range exact = apply(Operator.DIVIDE, a, b);
        yield new Range(floor(exact.least(), 0), floor(exact.greatest(), 0));
      }
      case REMAINDER -> new Range(b.least().min(ZERO), b.greatest().max(ZERO));
      case POWER -> power(a, b);
      case MIN -> new Range(a.least().min(b.least()), a.greatest().min(b.greatest()));
      case MAX -> new Range(a.least().max(b.least()), a.greatest().max(b.greatest()));
      case DISTANCE -> absolute(apply(Operator.SUBTRACT, a, b));
    };
  }

  static Range negated(Range range) {
    return new Range(range.greatest().negate(), range.least().negate());
  }

  /** Rounds down, without writing out the digits of a very large or a very small number. */
  static BigDecimal floor(BigDecimal number, int decimals) {
    if (number.scale() <= decimals) {
      return number;
    }
    if (number.precision() - number.scale() < -decimals) {
      return BigDecimal.valueOf(number.signum() < 0 ? -1 : 0, decimals);
    }
    return number.setScale(decimals, RoundingMode.FLOOR);
  }

  static BigDecimal ceiling(BigDecimal number, int decimals) {
    return floor(number.negate(), decimals).negate();
  }

  private static Range absolute(Range range) {
    return new Range(range.simplest().abs(), range.least().abs().max(range.greatest().abs()));
  }

  private interface RoundedOperation {
    BigDecimal apply(BigDecimal left, BigDecimal right, MathContext rounding);
  }

  private static Range overCorners(Range a, Range b, RoundedOperation operation) {
    BigDecimal least = INFINITY;
    BigDecimal greatest = INFINITY.negate();
    for (BigDecimal left : List.of(a.least(), a.greatest())) {
      for (BigDecimal right : List.of(b.least(), b.greatest())) {
        least = least.min(operation.apply(left, right, DOWN));
        greatest = greatest.max(operation.apply(left, right, UP));
      }
    }
    return range(least, greatest);
  }

  private static Range power(Range base, Range exponent) {
    if (exponent.least().signum() < 0) {
      return base.least().signum() >= 0 ? EVERYTHING.atLeast(ZERO) : EVERYTHING;
    }
    BigDecimal greatest = power(absolute(base).greatest().max(ONE), exponent.greatest()).greatest();
    if (base.least().compareTo(ONE) >= 0) {
      return range(power(base.least(), exponent.least()).least(), greatest);
    }
    boolean isSquare = exponent.equals(Range.of(BigDecimal.valueOf(2)));
    return range(isSquare || base.least().signum() >= 0 ? ZERO : greatest.negate(), greatest);
  }

  /** The base is at least 1. */
  private static Range power(BigDecimal base, BigDecimal exponent) {
    long digits = base.precision() - (long) base.scale();
    if (exponent.compareTo(BigDecimal.valueOf(1_000_000 / digits)) > 0) {
      return new Range(ONE, INFINITY);
    }
    BigDecimal power = base.pow(floor(exponent, 0).intValue(), UP);
    return power.precision() < UP.getPrecision() ? Range.of(power) : widened(power);
  }

  private static Range range(BigDecimal least, BigDecimal greatest) {
    return new Range(end(least), end(greatest));
  }

  private static BigDecimal end(BigDecimal number) {
    if (number.signum() == 0) {
      return ZERO;
    }
    return isInfinite(number) ? INFINITY.multiply(BigDecimal.valueOf(number.signum())) : number;
  }
}
