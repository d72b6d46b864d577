package casestream.ctd.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators. A result is an integer if both operands are, and otherwise a float. */
public enum Operator {
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  POWER("^");

  /** About ten million digits. Larger products would take minutes, or all of the memory. */
  private static final long MOST_BITS = 1L << 25;

  /** A float result has this many significant digits, or as many as its longer operand. */
  private static final int LEAST_PRECISION = 100;

  private final String symbol;
  private final String operand;

  Operator(String symbol) {
    this.symbol = symbol;
    operand = "an operand of " + symbol;
  }

  public String symbol() {
    return symbol;
  }

  /** Integer division rounds towards zero, and a remainder has the sign of the left operand. */
  public Object apply(Object left, Object right) {
    if (this == POWER) {
      return power(left, right);
    }
    if (left instanceof Long a && right instanceof Long b) {
      Long result = onLongs(a, b);
      if (result != null) {
        return result;
      }
    }
    if (this == REMAINDER || (Values.isInteger(left) && Values.isInteger(right))) {
      return Values.of(
          onIntegers(
              Values.big(Values.requireInteger(left, operand)),
              Values.big(Values.requireInteger(right, operand))));
    }
    return onFloats(Values.requireNumber(left, operand), Values.requireNumber(right, operand));
  }

  /** Null if the result may not fit, or does not exist. */
  private @Nullable Long onLongs(long a, long b) {
    return switch (this) {
      case PLUS -> ((a ^ (a + b)) & (b ^ (a + b))) < 0 ? null : a + b;
      case MINUS -> ((a ^ b) & (a ^ (a - b))) < 0 ? null : a - b;
      case TIMES -> Math.multiplyHigh(a, b) != (a * b) >> 63 ? null : a * b;
      case DIVIDE -> b == 0 || a == Long.MIN_VALUE ? null : a / b;
      case REMAINDER -> b == 0 ? null : a % b;
      case POWER -> null;
    };
  }

  private BigInteger onIntegers(BigInteger a, BigInteger b) {
    requireDivisor(b.signum());
    if (this == TIMES && (long) a.bitLength() + b.bitLength() > MOST_BITS) {
      throw tooLarge();
    }
    return switch (this) {
      case PLUS -> a.add(b);
      case MINUS -> a.subtract(b);
      case TIMES -> a.multiply(b);
      case DIVIDE -> a.divide(b);
      default -> a.remainder(b);
    };
  }

  private BigDecimal onFloats(BigDecimal a, BigDecimal b) {
    requireDivisor(b.signum());
    MathContext context = context(Math.max(a.precision(), b.precision()));
    try {
      return switch (this) {
        case PLUS -> a.add(b, context);
        case MINUS -> a.subtract(b, context);
        case TIMES -> a.multiply(b, context);
        default -> a.divide(b, context);
      };
    } catch (ArithmeticException e) {
      throw outOfRange();
    }
  }

  private Object power(Object base, Object exponent) {
    BigInteger times = Values.big(Values.requireInteger(exponent, "an exponent"));
    if (times.signum() < 0 || times.bitLength() > Long.SIZE) {
      throw new ScriptFault(
          "an exponent must be from 0 to 2^64-1, but is " + Values.describe(exponent));
    }
    if (!Values.isInteger(base)) {
      BigDecimal decimal = Values.requireNumber(base, operand);
      try {
        return decimal.pow(times.intValueExact(), context(decimal.precision()));
      } catch (ArithmeticException e) {
        throw outOfRange();
      }
    }
    BigInteger integer = Values.big(base);
    int bits = integer.abs().bitLength();
    if (bits <= 1) {
      // The powers of 0, 1 and -1 repeat from the first on.
      return Values.of(integer.pow(times.signum() == 0 ? 0 : times.testBit(0) ? 1 : 2));
    }
    if ((bits - 1) * times.doubleValue() > MOST_BITS) {
      throw tooLarge();
    }
    return Values.of(integer.pow(times.intValue()));
  }

  private static MathContext context(int operandDigits) {
    return new MathContext(Math.max(LEAST_PRECISION, operandDigits));
  }

  private void requireDivisor(int sign) {
    if (sign == 0 && (this == DIVIDE || this == REMAINDER)) {
      throw new ScriptFault("division by zero");
    }
  }

  private ScriptFault tooLarge() {
    return new ScriptFault("the result of " + symbol + " would have over ten million digits");
  }

  private ScriptFault outOfRange() {
    return new ScriptFault("the result of " + symbol + " is beyond the range of a float");
  }
}
