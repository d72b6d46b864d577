package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** For each field, and so for each expression, a range that holds its value in every input. */
public final class Estimates {
  private static final int PASSES = 12;

  private final Range[] ranges;

  /** One inequality, solved for one of its fields. */
  private record Solved(Field field, Linear linear, boolean alwaysApplies) {}

  /** Throws {@link SpecException} if a name has no lower or no upper bound. */
  Estimates(Spec spec, List<Inequality> inequalities) {
    ranges = new Range[spec.fields().size()];
    for (Field field : spec.fields()) {
      ranges[field.id()] =
          field.isString() ? Intervals.EVERYTHING.atLeast(BigDecimal.ZERO) : Intervals.EVERYTHING;
    }
    List<Solved> solved = new ArrayList<>();
    inequalities.forEach(inequality -> solve(inequality, solved));
    narrow(solved);
    for (Sum sum : spec.sums()) {
      // No term exceeds the bound of a sum, unless others are negative.
      sum.terms()
          .forEach(
              (field, term) -> {
                if (sum.sign() > 0 && of(term).least().signum() >= 0) {
                  solve(new Inequality(term.minus(sum.bound()), field.block(), true), solved);
                }
              });
    }
    narrow(solved);
    requireBounded(spec, solved);
  }

  /** The range of a field, with its ends written out as its values are. */
  public Range of(Field field) {
    Range range = ranges[field.id()];
    return new Range(
        range.least().setScale(field.decimals()), range.greatest().setScale(field.decimals()));
  }

  /** Its ends may be rounded, and may be infinite. */
  public Range of(Expr expression) {
    if (expression instanceof Expr.Constant constant) {
      return Intervals.around(constant.value());
    }
    if (expression instanceof Expr.Reference reference) {
      return ranges[reference.field().id()];
    }
    if (expression instanceof Expr.Operation operation) {
      return Intervals.apply(operation.operator(), of(operation.left()), of(operation.right()));
    }
    if (expression instanceof Expr.Position position) {
      Block series = position.series();
      BigDecimal first = BigDecimal.valueOf(series.firstPosition());
      // The count's own estimate would do, but counts that use i would then take exponential time.
      boolean isPlain = series.rounds().parts().noneMatch(Expr.Position.class::isInstance);
      Range last =
          isPlain
              ? of(series.rounds().plus(Expr.of(series.firstPosition() - 1L)))
              : Intervals.EVERYTHING;
      return new Range(first, last.greatest().max(first));
    }
    return Range.of(BigDecimal.ZERO);
  }

  /** The least that an expression can be. Throws {@link ArithmeticException} if it has no bound. */
  Expr leastOf(Expr expression) {
    BigDecimal least = of(expression).least();
    if (Intervals.isInfinite(least)) {
      throw new ArithmeticException("unbounded");
    }
    return new Expr.Constant(
        least.setScale(Math.max(0, Math.min(least.scale(), 60)), RoundingMode.FLOOR));
  }

  private static void solve(Inequality inequality, List<Solved> solved) {
    if (inequality.excess().parts().anyMatch(Expr.OnlyWhere.class::isInstance)) {
      return;
    }
    // What bounds one element of an array in each round bounds them all.
    Expr excess =
        inequality
            .excess()
            .map(
                part ->
                    part instanceof Expr.Extreme
                            || (part instanceof Expr.Element && Inequality.isTotal(part))
                        ? new Expr.Latest(((Expr.Reference) part).field())
                        : part);
    boolean isSure = inequality.isStated() && Inequality.isTotal(excess);
    for (Field field : excess.fields().distinct().limit(8).toList()) {
      try {
        Linear.of(excess, field)
            .ifPresent(
                linear ->
                    solved.add(
                        new Solved(
                            field, linear, isSure && field.block().equals(inequality.block()))));
      } catch (ArithmeticException e) {
        // Its constants are too large to multiply out, so it gives no bound.
      }
    }
  }

  /**
   * A rule on the rounds of a repeat says nothing about N if there may be no rounds. It is used for
   * N only on a side on which N would otherwise have no bound.
   */
  private void narrow(List<Solved> solved) {
    Range[] before = new Range[0];
    for (int pass = 0; pass < PASSES && !Arrays.equals(before, ranges); pass++) {
      before = ranges.clone();
      solved.stream()
          .filter(Solved::alwaysApplies)
          .forEach(each -> narrow(each, Intervals.EVERYTHING));
      if (pass > 1 || Arrays.equals(before, ranges)) {
        Range[] sure = ranges.clone();
        solved.forEach(each -> narrow(each, sure[each.field.id()]));
      }
      Collections.reverse(solved);
    }
  }

  /** Narrows a field's range, on a side on which {@code open} is infinite. */
  private void narrow(Solved solved, Range open) {
    Field field = solved.field;
    Range factor = of(solved.linear.factor());
    if (factor.contains(BigDecimal.ZERO)) {
      return;
    }
    Range bound =
        Intervals.apply(Operator.DIVIDE, Intervals.negated(of(solved.linear.rest())), factor);
    Range range = ranges[field.id()];
    if (factor.least().signum() > 0 && Intervals.isInfinite(open.greatest())) {
      range = range.atMost(Intervals.floor(bound.greatest(), field.decimals()).max(range.least()));
    } else if (factor.least().signum() < 0 && Intervals.isInfinite(open.least())) {
      range =
          range.atLeast(Intervals.ceiling(bound.least(), field.decimals()).min(range.greatest()));
    }
    ranges[field.id()] = range;
  }

  private void requireBounded(Spec spec, List<Solved> solved) {
    // K <= N leaves K unbounded only because N is, so a name that no rule bounds is named first.
    Function<Field, Long> rules =
        field ->
            solved.stream().filter(each -> each.alwaysApplies && each.field.equals(field)).count();
    Optional<Field> unbounded =
        spec.fields().stream()
            .filter(
                field ->
                    Intervals.isInfinite(ranges[field.id()].least())
                        || Intervals.isInfinite(ranges[field.id()].greatest()))
            .min(Comparator.comparing(rules));
    if (unbounded.isPresent()) {
      throw unbounded.get().source().error(lackingBound(unbounded.get()));
    }
  }

  private String lackingBound(Field field) {
    if (field.isString()) {
      return "the string %s has no greatest length; add one, such as: |%1$s| <= 100"
          .formatted(field);
    }
    boolean below = Intervals.isInfinite(ranges[field.id()].least());
    boolean above = Intervals.isInfinite(ranges[field.id()].greatest());
    return "%s has no %sbound; add one, such as: %s%1$s%s"
        .formatted(
            field,
            below && above ? "" : below ? "lower " : "upper ",
            below ? "1 <= " : "",
            above ? " <= 100" : "");
  }
}
