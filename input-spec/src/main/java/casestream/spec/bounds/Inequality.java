package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Property;
import casestream.spec.model.Rule;
import casestream.spec.model.Spec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Says that an expression is at most zero.
 *
 * @param block in each round of which it must hold
 * @param isStated false if it only follows from the layout, as that a count is not negative does
 */
record Inequality(Expr excess, Block block, boolean isStated) {
  private static final int MOST_SPLITS = 4;
  private static final int MOST_DECIMALS = 30;

  /** What the rules, the counts and the graphs of a spec say in this form. */
  static List<Inequality> allOf(Spec spec) {
    List<Inequality> all = new ArrayList<>();
    for (Field field : spec.fields()) {
      for (Rule rule : spec.rulesOf(field)) {
        if (rule.condition() instanceof Condition.Comparison comparison) {
          add(comparison, field.block(), all);
        }
      }
    }
    for (Block block : spec.blocks()) {
      if (block.count() != null) {
        all.add(new Inequality(block.rounds().negated(), outside(block), false));
      }
    }
    spec.properties(Property.Graph.class).forEach(graph -> add(graph, all));
    return all;
  }

  static Block outside(Block block) {
    return Objects.requireNonNull(block.outer());
  }

  private static void add(Condition.Comparison comparison, Block block, List<Inequality> all) {
    Expr left = comparison.left();
    Expr right = comparison.right();
    BigDecimal unit = BigDecimal.ONE.movePointLeft(Math.max(decimalsOf(left), decimalsOf(right)));
    Expr gap =
        comparison.relation() == Condition.Relation.LESS ? new Expr.Constant(unit) : Expr.ZERO;
    Consumer<Expr> sink = excess -> all.add(new Inequality(excess.plus(gap), block, true));
    if (comparison.relation() != Condition.Relation.UNEQUAL) {
      split(left, right, MOST_SPLITS, sink);
    }
    if (comparison.relation() == Condition.Relation.EQUAL) {
      split(right, left, MOST_SPLITS, sink);
    }
  }

  /** How many decimals the value of an expression can have, or as many as matter. */
  private static int decimalsOf(Expr expression) {
    if (!(expression instanceof Expr.Operation operation)) {
      return expression.decimals();
    }
    int left = decimalsOf(operation.left());
    int right = decimalsOf(operation.right());
    return switch (operation.operator()) {
      case MULTIPLY -> Math.min(MOST_DECIMALS, left + right);
      case POWER -> left == 0 ? 0 : MOST_DECIMALS;
      case DIVIDE -> MOST_DECIMALS;
      default -> Math.max(left, right);
    };
  }

  /** Takes {@code |a - b| <= c}, {@code max(a, b) <= c} and {@code c <= min(a, b)} apart. */
  private static void split(Expr low, Expr high, int splits, Consumer<Expr> sink) {
    if (splits > 0 && low instanceof Expr.Operation of && of.operator() == Operator.DISTANCE) {
      split(of.left().minus(of.right()), high, splits - 1, sink);
      split(of.right().minus(of.left()), high, splits - 1, sink);
    } else if (splits > 0 && low instanceof Expr.Operation of && of.operator() == Operator.MAX) {
      of.operands().forEach(operand -> split(operand, high, splits - 1, sink));
    } else if (splits > 0 && high instanceof Expr.Operation of && of.operator() == Operator.MIN) {
      of.operands().forEach(operand -> split(low, operand, splits - 1, sink));
    } else {
      sink.accept(low.minus(high));
    }
  }

  private static void add(Property.Graph graph, List<Inequality> all) {
    Expr edges = graph.series().rounds();
    Expr others = graph.vertices().minus(Expr.ONE);
    List<Expr> excesses = new ArrayList<>();
    if (graph.is(Property.Trait.CONNECTED) && !edges.equals(others)) {
      excesses.add(others.minus(edges));
    }
    if (graph.isForest() && !edges.equals(others)) {
      excesses.add(edges.minus(others));
    } else if (graph.is(Property.Trait.SIMPLE) && !graph.isForest()) {
      Expr pairs = graph.vertices().times(others);
      boolean bothWays = graph.is(Property.Trait.DIRECTED) && !graph.is(Property.Trait.ACYCLIC);
      excesses.add(edges.minus(bothWays ? pairs : Expr.of(pairs, Operator.QUOTIENT, Expr.of(2))));
    }
    excesses.forEach(excess -> all.add(new Inequality(excess, outside(graph.series()), true)));
  }

  /** Whether an expression has a value in every round, which one with a subscript may not. */
  static boolean isTotal(Expr expression) {
    return expression
        .parts()
        .noneMatch(
            part ->
                part instanceof Expr.OnlyWhere
                    || part instanceof Expr.Extreme
                    || (part instanceof Expr.Element element
                        && !(element.position() instanceof Expr.Position)));
  }
}
