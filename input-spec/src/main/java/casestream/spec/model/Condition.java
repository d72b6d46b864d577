package casestream.spec.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Something that values meet or do not. */
public sealed interface Condition {
  /**
   * A comparison with an element that does not exist holds. One that divides by zero, or needs too
   * large a number, does not.
   */
  boolean holds(Values values);

  /** Both sides of each of its comparisons. */
  Stream<Expr> operands();

  /** The same condition on changed operands. */
  Condition map(UnaryOperator<Expr> change);

  /** How two numbers compare. The parser turns {@code >} and {@code >=} around. */
  enum Relation {
    LESS,
    AT_MOST,
    EQUAL,
    UNEQUAL
  }

  /** A comparison of two numbers. */
  record Comparison(Expr left, Relation relation, Expr right) implements Condition {
    /** {@code left <= right}. */
    public static Comparison atMost(Expr left, Expr right) {
      return new Comparison(left, Relation.AT_MOST, right);
    }

    @Override
    public boolean holds(Values values) {
      try {
        BigDecimal one = left.evaluate(values);
        BigDecimal other = right.evaluate(values);
        if (one == null || other == null) {
          return true;
        }
        int order = one.compareTo(other);
        return switch (relation) {
          case LESS -> order < 0;
          case AT_MOST -> order <= 0;
          case EQUAL -> order == 0;
          case UNEQUAL -> order != 0;
        };
      } catch (ArithmeticException e) {
        return false;
      }
    }

    @Override
    public Stream<Expr> operands() {
      return Stream.of(left, right);
    }

    @Override
    public Comparison map(UnaryOperator<Expr> change) {
      return new Comparison(change.apply(left), relation, change.apply(right));
    }
  }

  /** Says that an integer of at most 256 bits is a prime. */
  record Prime(Expr number) implements Condition {
    private static final int MOST_BITS = 256;
    private static final int TRIAL_DIVISORS = 1_000;

    @Override
    public boolean holds(Values values) {
      BigInteger value = Objects.requireNonNull(number.evaluate(values)).toBigInteger();
      if (value.compareTo(BigInteger.TWO) < 0 || value.bitLength() > MOST_BITS) {
        return false;
      }
      // Most numbers have a small factor, and the library's test is slow to find it.
      long small = value.bitLength() < Long.SIZE ? value.longValue() : 0;
      for (long divisor = 2; small > 0 && divisor < TRIAL_DIVISORS; divisor++) {
        if (divisor * divisor > small || small % divisor == 0) {
          return divisor * divisor > small;
        }
      }
      values.addWork(value.bitLength());
      return value.isProbablePrime(64);
    }

    @Override
    public Stream<Expr> operands() {
      return Stream.of(number);
    }

    @Override
    public Prime map(UnaryOperator<Expr> change) {
      return new Prime(change.apply(number));
    }
  }

  /** Holds if all the conditions of one option do. */
  record AnyOf(List<List<Condition>> options) implements Condition {
    @Override
    public boolean holds(Values values) {
      return options.stream().anyMatch(all -> all.stream().allMatch(one -> one.holds(values)));
    }

    @Override
    public Stream<Expr> operands() {
      return options.stream().flatMap(List::stream).flatMap(Condition::operands);
    }

    @Override
    public AnyOf map(UnaryOperator<Expr> change) {
      return new AnyOf(
          options.stream().map(all -> all.stream().map(one -> one.map(change)).toList()).toList());
    }
  }
}
