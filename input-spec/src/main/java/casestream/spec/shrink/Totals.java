package casestream.spec.shrink;

import casestream.spec.bounds.Bounds;
import casestream.spec.input.Part;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Keeps a value that must equal a sum, as S in {@code sum A == S}, in step with its terms. */
final class Totals {
  private Totals() {}

  /** The parts of an edited input, with each such value worked out again. */
  static List<Part> rebalance(List<Part> parts, Bounds bounds) {
    List<Part> balanced = parts;
    for (Sum sum : bounds.spec().sums()) {
      boolean isEquality =
          sum.sign() < 0
              && bounds.spec().sums().stream()
                  .anyMatch(
                      other ->
                          other.sign() > 0
                              && other.terms().equals(sum.terms())
                              && other.bound().equals(sum.bound()));
      if (isEquality
          && sum.bound() instanceof Expr.Latest total
          && !bounds.roles().isSize(total.field())
          && sum.terms().values().stream().allMatch(Expr.Latest.class::isInstance)) {
        balanced = rebalance(balanced, sum, total.field());
      }
    }
    return balanced;
  }

  private static List<Part> rebalance(List<Part> round, Sum sum, Field total) {
    List<Part> balanced = new ArrayList<>(round);
    balanced.replaceAll(
        part -> {
          if (part instanceof Part.Rounds series
              && series.repeat().block().encloses(total.block())) {
            return new Part.Rounds(
                series.repeat(),
                series.rounds().stream().map(inner -> rebalance(inner, sum, total)).toList());
          }
          return part instanceof Part.Value value && value.field().equals(total)
              ? Part.Value.of(total, add(round, sum))
              : part;
        });
    return balanced;
  }

  private static BigDecimal add(List<Part> round, Sum sum) {
    return Parts.values(round).stream()
        .filter(value -> sum.terms().containsKey(value.field()))
        .map(Part.Value::number)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
