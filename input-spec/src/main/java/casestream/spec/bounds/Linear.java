package casestream.spec.bounds;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expression written as {@code factor * field + rest}, where neither part uses the field. */
public record Linear(Expr factor, Expr rest) {
  /** Empty if the expression is not of that form. */
  public static Optional<Linear> of(Expr expression, Field field) {
    if (expression instanceof Expr.Latest latest && latest.field().equals(field)) {
      return Optional.of(new Linear(Expr.ONE, Expr.ZERO));
    }
    if (!(expression instanceof Expr.Operation operation)) {
      return expression.uses(field)
          ? Optional.empty()
          : Optional.of(new Linear(Expr.ZERO, expression));
    }
    Optional<Linear> left = of(operation.left(), field);
    Optional<Linear> right = of(operation.right(), field);
    return left.isEmpty() || right.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(combine(left.get(), operation.operator(), right.get()));
  }

  private static @Nullable Linear combine(Linear a, Operator operator, Linear b) {
    Expr rest = new Expr.Operation(a.rest, operator, b.rest);
    if (a.factor.is(0) && b.factor.is(0)) {
      return new Linear(Expr.ZERO, rest);
    }
    return switch (operator) {
      case ADD -> new Linear(a.factor.plus(b.factor), a.rest.plus(b.rest));
      case SUBTRACT -> new Linear(a.factor.minus(b.factor), a.rest.minus(b.rest));
      case MULTIPLY ->
          a.factor.is(0) || b.factor.is(0)
              ? new Linear(
                  a.factor.times(b.rest).plus(a.rest.times(b.factor)), a.rest.times(b.rest))
              : null;
      default -> null;
    };
  }
}
