package casestream.spec.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The arithmetic of expressions, which is exact but for {@link #DIVIDE}. */
public enum Operator {
  ADD,
  SUBTRACT,
  MULTIPLY,
  /** Rounds down. It is what {@code /} means among integers. */
  QUOTIENT,
  /** To 34 digits. It is what {@code /} means in a constraint on reals. */
  DIVIDE,
  /** What {@link #QUOTIENT} leaves, so it has the divisor's sign. */
  REMAINDER,
  POWER,
  MIN,
  MAX,
  /** The absolute difference. */
  DISTANCE;

  /** No number has many more digits than this. */
  public static final int MOST_DIGITS = 100_000;

  private static final long MOST_BITS = MOST_DIGITS * 10L / 3;
  private static final int MOST_DECIMALS = 200;

  /** Throws {@link ArithmeticException}, with a message for users, if there is no result. */
  public BigDecimal apply(BigDecimal left, BigDecimal right) {
    return switch (this) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> requireFits(left.multiply(right));
      case QUOTIENT -> left.divide(divisor(right), 0, RoundingMode.FLOOR);
      case DIVIDE -> withoutExponent(left.divide(divisor(right), MathContext.DECIMAL128));
      case REMAINDER -> left.subtract(QUOTIENT.apply(left, right).multiply(right));
      case POWER -> power(left, right);
      case MIN -> left.min(right);
      case MAX -> left.max(right);
      case DISTANCE -> left.subtract(right).abs();
    };
  }

  /** How many bits the digits of a number take. */
  public static int bits(BigDecimal number) {
    return number.unscaledValue().bitLength();
  }

  private static BigDecimal divisor(BigDecimal number) {
    if (number.signum() == 0) {
      throw new ArithmeticException("division by zero");
    }
    return number;
  }

  private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
    BigDecimal times = exponent.abs().setScale(0, RoundingMode.DOWN);
    if (times.compareTo(exponent.abs()) != 0) {
      throw new ArithmeticException("an exponent must be a whole number");
    }
    // At least this many bits for each factor, so the result is refused before it is computed.
    long bits = Math.max(1, Math.max(bits(base) - 1, base.scale()));
    if (times.compareTo(BigDecimal.valueOf(MOST_BITS / bits)) > 0) {
      throw tooLarge();
    }
    BigDecimal power = requireFits(base.pow(times.intValue()));
    return exponent.signum() < 0 ? DIVIDE.apply(BigDecimal.ONE, power) : power;
  }

  private static BigDecimal withoutExponent(BigDecimal number) {
    return requireFits(number.setScale(Math.max(0, number.scale())));
  }

  private static BigDecimal requireFits(BigDecimal number) {
    if (bits(number) > MOST_BITS) {
      throw tooLarge();
    }
    if (number.scale() > MOST_DECIMALS) {
      throw new ArithmeticException("a number may have at most " + MOST_DECIMALS + " decimals");
    }
    return number;
  }

  private static ArithmeticException tooLarge() {
    return new ArithmeticException("a number may be at most 10^" + MOST_DIGITS);
  }
}
