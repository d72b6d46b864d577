package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Operator;
import casestream.spec.model.Source;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a constraint with subscripts as one on the value that is read last. {@code A_i <
 * A_{i+1}} becomes {@code A_{i-1} < A}, and {@code A_1 == 0} becomes {@code A == 0} where i is 1.
 */
final class Subscripts {
  private Subscripts() {}

  static boolean occurIn(Expr expression) {
    return expression
        .parts()
        .anyMatch(part -> part instanceof Expr.Name name && name.subscript() != null);
  }

  static Condition normalise(Condition condition, SpecDraft draft, Source source) {
    List<Expr.Name> names =
        condition
            .operands()
            .flatMap(Expr::parts)
            .filter(Expr.Name.class::isInstance)
            .map(Expr.Name.class::cast)
            .filter(name -> draft.isLaidOut(name.text()))
            .toList();
    Predicate<Expr.Name> repeats =
        name -> draft.placesOf(name.text(), source).get(0).block().count() != null;
    for (Expr.Name name : names) {
      if (name.subscript() != null && !repeats.test(name)) {
        throw source.error(name.text() + " is a single value, so it takes no subscript");
      }
      int first = draft.placesOf(name.text(), source).get(0).block().firstPosition();
      if (name.subscript() instanceof Expr.Constant at && at.value().doubleValue() < first) {
        throw source.error("the positions of " + name.text() + " start at " + first);
      }
    }
    long ahead = names.stream().mapToLong(name -> offset(name.subscript())).max().orElse(0);
    if (ahead > 0) {
      Optional<Block> series =
          names.stream()
              .filter(name -> offset(name.subscript()) > 0)
              .findFirst()
              .map(name -> draft.placesOf(name.text(), source).get(0).block());
      Predicate<Expr.Name> moves =
          name -> {
            Block home = draft.placesOf(name.text(), source).get(0).block();
            return series.orElseThrow().isParallelTo(home);
          };
      return condition.map(operand -> shift(operand, ahead, moves));
    }
    ToIntFunction<Expr.Name> order = name -> draft.placesOf(name.text(), source).get(0).id();
    Optional<Expr.Name> last =
        names.stream()
            .max(
                Comparator.comparingInt(order)
                    .thenComparing(name -> name.subscript() == null)
                    .thenComparing(Subscripts::fixedPosition));
    if (last.isEmpty() || last.get().subscript() == null || offset(last.get().subscript()) < 0) {
      return condition;
    }
    Expr.Name element = last.get();
    Expr only =
        new Expr.Name(element.text(), null, element.use())
            .plus(
                new Expr.OnlyWhere(
                    ExpressionParser.POSITION, Objects.requireNonNull(element.subscript())));
    return condition.map(operand -> operand.replace(element, only));
  }

  /** A subscript such as N stands after every constant one. */
  private static BigDecimal fixedPosition(Expr.Name name) {
    return name.subscript() != null
            && Positions.sample(name.subscript()) instanceof Expr.Constant constant
        ? constant.value()
        : BigDecimal.ZERO;
  }

  /** The c of a subscript {@code i+c}; 0 for any other. */
  private static long offset(@Nullable Expr subscript) {
    if (subscript instanceof Expr.Operation sum
        && sum.left().equals(ExpressionParser.POSITION)
        && sum.right() instanceof Expr.Constant constant) {
      return sum.operator() == Operator.ADD
          ? constant.value().intValue()
          : sum.operator() == Operator.SUBTRACT ? -(long) constant.value().intValue() : 0;
    }
    return 0;
  }

  /** Puts {@code i - by} for i, also where a name has no subscript written. */
  private static Expr shift(Expr expression, long by, Predicate<Expr.Name> moves) {
    Expr earlier = ExpressionParser.POSITION.minus(Expr.of(by));
    if (expression instanceof Expr.Operation operation) {
      return Expr.of(
          shift(operation.left(), by, moves),
          operation.operator(),
          shift(operation.right(), by, moves));
    }
    if (expression.equals(ExpressionParser.POSITION)) {
      return earlier;
    }
    if (!(expression instanceof Expr.Name name) || !moves.test(name)) {
      return expression;
    }
    Expr subscript = name.subscript() == null ? earlier : shift(name.subscript(), by, moves);
    return new Expr.Name(
        name.text(), offset(name.subscript()) == by ? null : subscript, name.use());
  }
}
