package casestream.spec.bounds;

import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import java.math.BigDecimal;
import java.util.stream.Stream;

/** Moves a value to a near one that meets a rule which few values do: a remainder, or primality. */
public final class Snapping {
  /** Primes of the sizes that a spec allows are never this far apart. */
  private static final int MOST_STEPS = 5_000;

  private Snapping() {}

  /**
   * A value near {@code wanted}, and below it if possible, in the range that meets the rule; else
   * {@code wanted} itself.
   */
  public static BigDecimal toMeet(
      Rule rule, Field field, BigDecimal wanted, Range range, Place place) {
    if (rule.condition() instanceof Condition.Prime prime) {
      return nearestPrime(prime, field, wanted, range, place);
    }
    if (rule.condition() instanceof Condition.Comparison equal
        && equal.relation() == Condition.Relation.EQUAL
        && equal.left() instanceof Expr.Operation remainder
        && remainder.operator() == Operator.REMAINDER
        && remainder.left().equals(new Expr.Latest(field))) {
      try {
        place.suppose(field, wanted);
        BigDecimal modulus = remainder.right().evaluate(place);
        BigDecimal surplus = remainder.minus(equal.right()).evaluate(place);
        if (modulus != null && surplus != null) {
          BigDecimal near = wanted.subtract(surplus);
          return Stream.of(
                  surplus.signum() < 0 ? near.subtract(modulus) : near, near, near.add(modulus))
              .filter(value -> range.contains(value) && value.scale() <= field.decimals())
              .findFirst()
              .orElse(wanted);
        }
      } catch (ArithmeticException e) {
        return wanted;
      }
    }
    return wanted;
  }

  private static BigDecimal nearestPrime(
      Condition.Prime prime, Field field, BigDecimal wanted, Range range, Place place) {
    for (int step = 1; step < MOST_STEPS; step++) {
      BigDecimal value = wanted.add(BigDecimal.valueOf(step % 2 == 0 ? step / 2 : -(step + 1) / 2));
      place.suppose(field, value);
      if (range.contains(value) && prime.holds(place)) {
        return value;
      }
    }
    return wanted;
  }
}
