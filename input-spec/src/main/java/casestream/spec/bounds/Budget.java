package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a total over many values within its bound. Each field that bears on the total gets a limit,
 * which sets aside the least that all later values must add.
 */
final class Budget {
  private final Block scope;
  private final Function<Node, Expr> termOf;
  private final Limits limits;
  private final Estimates estimates;
  private final @Nullable Limit[] byField;

  /**
   * By block: the least that one round adds, and the least that follows it in the block outside.
   */
  private final Expr[] perRound;

  private final Expr[] afterwards;

  /**
   * Throws {@link ArithmeticException} if a term has no least value.
   *
   * @param termOf what a field, a literal or a line end adds
   * @param closing is added at the end of the scope, and the total must then be at most zero
   */
  Budget(
      Spec spec,
      Block scope,
      Function<Node, Expr> termOf,
      Expr closing,
      Limits limits,
      Estimates estimates) {
    this.scope = scope;
    this.termOf = termOf;
    this.limits = limits;
    this.estimates = estimates;
    byField = new Limit[spec.fields().size()];
    perRound = new Expr[spec.blocks().size()];
    afterwards = new Expr[spec.blocks().size()];
    leastOf(spec.bodyOf(scope), closing);
  }

  boolean bearsOn(Field field) {
    return byField[field.id()] != null;
  }

  /**
   * The part of a range that leaves enough for the rest of the input.
   *
   * @param used the total so far
   * @param shares 0 to allow all that is spare; otherwise this many of the equal shares of it that
   *     the rounds from this one on would get
   */
  Range narrow(Range range, Field field, BigDecimal used, int shares, Place place) {
    Limit limit = byField[field.id()];
    if (limit == null) {
      return range;
    }
    try {
      BigDecimal room = used.negate();
      BigDecimal rounds = BigDecimal.ONE;
      for (Block block = field.block(); !block.equals(scope); block = Inequality.outside(block)) {
        long left = block.count() == null ? 0 : place.roundsLeft(block);
        room = room.subtract(value(afterwards[block.id()], place));
        room = room.subtract(value(perRound[block.id()], place).multiply(BigDecimal.valueOf(left)));
        rounds = rounds.multiply(BigDecimal.valueOf(left + 1));
      }
      if (shares > 0 && limit.trend() == Trend.RISES) {
        BigDecimal least = Objects.requireNonNullElse(limit.excessAt(range.least(), place), room);
        BigDecimal spare = room.subtract(least).multiply(BigDecimal.valueOf(shares));
        room = room.min(least.add(spare.divide(rounds, field.decimals(), RoundingMode.FLOOR)));
      }
      return limit.narrow(range, room, place);
    } catch (ArithmeticException e) {
      return range;
    }
  }

  private static BigDecimal value(Expr expression, Place place) {
    return Objects.requireNonNullElse(expression.evaluate(place), BigDecimal.ZERO);
  }

  /** The least that some nodes add, with {@code following}, in terms of the fields before them. */
  private Expr leastOf(List<Node> nodes, Expr following) {
    Expr cost = following;
    for (int index = nodes.size() - 1; index >= 0; index--) {
      Node node = nodes.get(index);
      if (node instanceof Node.Repeat repeat) {
        cost = cost.plus(repeat.block().rounds().times(enter(repeat.block(), repeat.body(), cost)));
        cost = repeat.hiddenCount() == null ? cost : eliminate(repeat.hiddenCount(), cost);
      } else if (node instanceof Node.Choice choice) {
        Expr after = cost;
        cost =
            cost.plus(
                choice.alternatives().stream()
                    .map(line -> enter(line.block(), line.body(), after))
                    .reduce((one, other) -> Expr.of(one, Operator.MIN, other))
                    .orElseThrow());
      } else {
        cost = cost.plus(termOf.apply(node));
        cost = node instanceof Field field ? eliminate(field, cost) : cost;
      }
      cost = cost.parts().count() > 2 * Limits.LARGEST_EXPRESSION ? estimates.leastOf(cost) : cost;
    }
    return cost;
  }

  private Expr enter(Block block, List<Node> body, Expr following) {
    afterwards[block.id()] = steady(following);
    perRound[block.id()] = steady(leastOf(body, Expr.ZERO));
    return perRound[block.id()];
  }

  /** The cost itself if it has the same value in every round, and else the least that it can be. */
  private Expr steady(Expr cost) {
    boolean varies =
        cost.parts()
            .anyMatch(
                part ->
                    part instanceof Expr.Position
                        || (part instanceof Expr.Reference && !(part instanceof Expr.Latest)));
    return varies ? estimates.leastOf(cost) : cost;
  }

  /** Gives the field its limit, and returns the cost at the field's cheapest value. */
  private Expr eliminate(Field field, Expr cost) {
    if (!cost.uses(field)) {
      return cost;
    }
    byField[field.id()] = Limit.of(cost, field, estimates).orElse(null);
    Trend trend = Trend.of(cost, field, estimates);
    if (trend == Trend.UNKNOWN) {
      return estimates.leastOf(cost);
    }
    Trend side = trend == Trend.RISES ? Trend.FALLS : Trend.RISES;
    return cost.replace(new Expr.Latest(field), limits.tightest(field, side, bound -> true));
  }
}
