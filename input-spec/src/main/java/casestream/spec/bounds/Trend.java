package casestream.spec.bounds;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.util.function.Supplier;

/** What happens to an expression when one field grows. */
enum Trend {
  FLAT,
  RISES,
  FALLS,
  UNKNOWN;

  static Trend of(Expr expression, Field field, Estimates estimates) {
    if (!(expression instanceof Expr.Operation operation)) {
      return !expression.uses(field) ? FLAT : expression instanceof Expr.Latest ? RISES : UNKNOWN;
    }
    Trend left = of(operation.left(), field, estimates);
    Trend right = of(operation.right(), field, estimates);
    if (left == FLAT && right == FLAT) {
      return FLAT;
    }
    Supplier<Range> a = () -> estimates.of(operation.left());
    Supplier<Range> b = () -> estimates.of(operation.right());
    return switch (operation.operator()) {
      case ADD, MIN, MAX -> left.and(right);
      case SUBTRACT -> left.and(right.reversed());
      case MULTIPLY -> left.times(b.get()).and(right.times(a.get()));
      case QUOTIENT, DIVIDE ->
          b.get().contains(BigDecimal.ZERO)
              ? UNKNOWN
              : left.times(b.get()).and(right.reversed().times(a.get()));
      case DISTANCE ->
          left.and(right.reversed()).times(Intervals.apply(Operator.SUBTRACT, a.get(), b.get()));
      case POWER -> {
        BigDecimal leastBase = right == FLAT ? BigDecimal.ZERO : BigDecimal.ONE;
        boolean grows = a.get().least().compareTo(leastBase) >= 0 && b.get().least().signum() >= 0;
        yield grows ? left.and(right) : UNKNOWN;
      }
      case REMAINDER -> UNKNOWN;
    };
  }

  private Trend and(Trend other) {
    return this == FLAT ? other : other == FLAT || other == this ? this : UNKNOWN;
  }

  private Trend reversed() {
    return this == RISES ? FALLS : this == FALLS ? RISES : this;
  }

  private Trend times(Range factor) {
    if (this == FLAT || factor.least().signum() >= 0) {
      return this;
    }
    return factor.greatest().signum() <= 0 ? reversed() : UNKNOWN;
  }
}
