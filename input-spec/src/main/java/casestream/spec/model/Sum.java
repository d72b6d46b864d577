package casestream.spec.model;

import java.math.BigDecimal;
import java.util.Map;

/**
 * Says that {@code sign * (total - bound)} is at most {@code -gap}. An equality is two of these.
 *
 * @param scope the total starts anew in each round of this block
 * @param terms what is added to the total when each of these fields gets a value
 * @param sign 1 for an upper bound, and -1 for a lower one
 * @param gap 0, or for a strict comparison the least amount by which the two sides can differ
 */
public record Sum(
    Block scope, Map<Field, Expr> terms, Expr bound, int sign, BigDecimal gap, Source source) {
  /** What a node of the layout adds to the total. */
  public Expr termAt(Node node) {
    return node instanceof Field field ? terms.getOrDefault(field, Expr.ZERO) : Expr.ZERO;
  }
}
