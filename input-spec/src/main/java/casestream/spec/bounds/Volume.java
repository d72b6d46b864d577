package casestream.spec.bounds;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** How much text a part of the layout makes. */
record Volume(Estimates estimates) {
  /** The most bytes of a field or a literal, with the space or the line end after it. */
  Expr widthOf(Node node) {
    if (node instanceof Node.Literal literal) {
      return Expr.of(literal.text().length() + 1L);
    }
    if (!(node instanceof Field field)) {
      return Expr.ZERO;
    }
    if (field.type() instanceof Type.Word word) {
      return Expr.of(word.choices().stream().mapToInt(String::length).max().orElse(0) + 1L);
    }
    if (field.isString()) {
      return new Expr.Latest(field).plus(Expr.ONE);
    }
    Range range = estimates.of(new Expr.Latest(field));
    BigDecimal longest = range.least().abs().max(range.greatest().abs()).max(BigDecimal.ONE);
    long sign = range.least().signum() < 0 ? 1 : 0;
    long fraction = field.decimals() == 0 ? 0 : field.decimals() + 1;
    return Expr.of(sign + longest.precision() - longest.scale() + fraction + 1);
  }

  /** The fewest bytes of a node, in the same way. */
  static Expr leastWidthOf(Node node) {
    if (node instanceof Field field) {
      return field.isString() ? new Expr.Latest(field).plus(Expr.ONE) : Expr.of(2);
    }
    return node instanceof Node.Literal ? Expr.of(2) : Expr.ZERO;
  }

  /** A range for what some nodes add up to, given what each field or literal adds. */
  Range totalOf(List<Node> nodes, Function<Node, Expr> termOf) {
    Range total = Range.of(BigDecimal.ZERO);
    for (Node node : nodes) {
      Range part;
      if (node instanceof Node.Repeat repeat) {
        Range count = estimates.of(repeat.block().rounds()).atLeast(BigDecimal.ZERO);
        part = Intervals.apply(Operator.MULTIPLY, count, totalOf(repeat.body(), termOf));
      } else if (node instanceof Node.Choice choice) {
        part =
            choice.alternatives().stream()
                .map(line -> totalOf(line.body(), termOf))
                .reduce(
                    (a, b) -> new Range(a.least().min(b.least()), a.greatest().max(b.greatest())))
                .orElseThrow();
      } else {
        part = estimates.of(termOf.apply(node));
      }
      total = Intervals.apply(Operator.ADD, total, part);
    }
    return total;
  }
}
