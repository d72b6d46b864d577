package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The limits of each field, in terms of the fields before it. Going from the last field to the
 * first, each lower limit is put into each upper one: {@code L <= R} and {@code R <= N} give {@code
 * L <= N}, so L is never chosen such that no R is left.
 */
final class Limits {
  /** These keep the work small. What they leave out, a generator finds by retrying. */
  static final int LARGEST_EXPRESSION = 60;

  private static final int MOST_FOR_A_FIELD = 24;
  private static final int MOST_DERIVED = 2_000;
  private static final int MOST_BITS = 4_096;

  private final Spec spec;
  private final Estimates estimates;
  private final Range[] fixed;
  private final List<List<Limit>> varying = new ArrayList<>();
  private int derived;

  Limits(Spec spec, List<Inequality> inequalities, Estimates estimates) {
    this.spec = spec;
    this.estimates = estimates;
    fixed = spec.fields().stream().map(estimates::of).toArray(Range[]::new);
    spec.fields().forEach(field -> varying.add(new ArrayList<>()));
    inequalities.forEach(inequality -> add(inequality::excess, inequality.block()));
    for (int id = fixed.length - 1; id >= 0; id--) {
      Field field = spec.fields().get(id);
      leaveRoomForDistinct(field);
      eliminate(field);
    }
  }

  /** What the limits that are constants leave of a field's range. */
  Range fixed(Field field) {
    return fixed[field.id()];
  }

  List<Limit> varying(Field field) {
    return varying.get(field.id());
  }

  /** The limits that are the same in every round of the field's block. */
  List<Limit> steady(Field field) {
    return varying(field).stream().filter(limit -> isSteady(limit.excess(), field)).toList();
  }

  /** The expressions that a field is at most ({@code RISES}) or at least, but for its constant. */
  List<Expr> bounds(Field field, Trend side) {
    return varying(field).stream()
        .flatMap(limit -> limit.bound(side).stream())
        .filter(Inequality::isTotal)
        .toList();
  }

  /** The tightest of those bounds that pass a test, and of its constant. */
  Expr tightest(Field field, Trend side, Predicate<Expr> wanted) {
    boolean isUpper = side == Trend.RISES;
    Expr tightest = new Expr.Constant(isUpper ? fixed(field).greatest() : fixed(field).least());
    for (Expr bound : bounds(field, side).stream().filter(wanted).limit(3).toList()) {
      tightest = Expr.of(tightest, isUpper ? Operator.MIN : Operator.MAX, bound);
    }
    return tightest;
  }

  /** Whether an expression changes from round to round of a field's block only with that field. */
  private static boolean isSteady(Expr expression, Field own) {
    Block series = Objects.requireNonNullElse(own.block().series(), own.block());
    return expression
        .parts()
        .allMatch(
            part ->
                part instanceof Expr.Latest latest
                    ? latest.field().equals(own) || !series.encloses(latest.field().block())
                    : part instanceof Expr.Constant || part instanceof Expr.Operation);
  }

  private void eliminate(Field field) {
    Expr latest = new Expr.Latest(field);
    List<Limit> limits =
        varying(field).stream().filter(limit -> Inequality.isTotal(limit.excess())).toList();
    for (Limit limit : limits) {
      boolean isUpper = limit.trend() == Trend.RISES;
      BigDecimal end = isUpper ? fixed(field).least() : fixed(field).greatest();
      List<Expr> opposite = new ArrayList<>(bounds(field, isUpper ? Trend.FALLS : Trend.RISES));
      boolean isPlain = limit.bound(limit.trend()).isPresent();
      if (isPlain || Operator.bits(end) <= MOST_BITS) {
        opposite.add(new Expr.Constant(end));
      }
      for (int at = 0; at < opposite.size() && limit.trend() != Trend.UNKNOWN; at++) {
        Expr bound = opposite.get(at);
        derive(() -> limit.excess().replace(latest, bound), field.block());
      }
    }
  }

  /** There can be no more rounds than there are different tuples. */
  private void leaveRoomForDistinct(Field field) {
    for (Property.Distinct distinct : spec.properties(Property.Distinct.class)) {
      List<Field> tuple = distinct.places().get(0);
      if (field.block().equals(distinct.series())
          && tuple.stream().noneMatch(Field::isString)
          && field.equals(Collections.max(tuple, Comparator.comparingInt(Field::id)))) {
        derive(
            () ->
                distinct
                    .series()
                    .rounds()
                    .minus(tuple.stream().map(this::choices).reduce(Expr.ONE, Expr::times)),
            Inequality.outside(distinct.series()));
      }
    }
  }

  private Expr choices(Field field) {
    Predicate<Expr> steady = bound -> isSteady(bound, field);
    return tightest(field, Trend.RISES, steady)
        .minus(tightest(field, Trend.FALLS, steady))
        .times(new Expr.Constant(BigDecimal.TEN.pow(field.decimals())))
        .plus(Expr.ONE);
  }

  private void derive(Supplier<Expr> excess, Block block) {
    if (derived++ < MOST_DERIVED) {
      add(excess, block);
    }
  }

  private void add(Supplier<Expr> excess, Block block) {
    try {
      lift(excess.get(), block);
    } catch (ArithmeticException e) {
      // Its constants have no value, or too large a one. The rule itself is still checked.
    }
  }

  /** Moves what must hold in each round of a block out to the block of its last field. */
  private void lift(Expr excess, Block block) {
    Optional<Field> last = excess.lastField();
    if (last.isPresent() && last.get().block().equals(block)) {
      attach(
          excess,
          excess
              .parts()
              .filter(Expr.Latest.class::isInstance)
              .flatMap(Expr::fields)
              .max(Comparator.comparingInt(Field::id))
              .orElse(last.get()));
      return;
    }
    if (block.count() == null
        || !Inequality.isTotal(excess)
        || excess.parts().count() > LARGEST_EXPRESSION) {
      return;
    }
    Expr position = new Expr.Position(block);
    if (last.isPresent() && last.get().block().isParallelTo(block)) {
      Block parallel = last.get().block();
      lift(
          excess
              .replace(position, new Expr.Position(parallel))
              .map(
                  part ->
                      part instanceof Expr.Element element
                              && element.field().block().equals(parallel)
                          ? new Expr.Latest(element.field())
                          : part),
          parallel);
      return;
    }
    Expr first = Expr.of(block.firstPosition());
    Expr count = block.rounds();
    boolean mayBeEmpty = estimates.of(count).least().signum() <= 0;
    Stream.of(first, first.plus(count).minus(Expr.ONE))
        .map(end -> excess.replace(position, end))
        .distinct()
        .map(atEnd -> mayBeEmpty ? Expr.of(count, Operator.MIN, atEnd) : atEnd)
        .forEach(lifted -> derive(() -> lifted, Inequality.outside(block)));
  }

  private void attach(Expr excess, Field field) {
    Limit limit = Limit.of(excess, field, estimates).orElse(null);
    if (limit == null) {
      return;
    }
    Optional<Expr> bound = limit.bound(limit.trend());
    if (bound.isPresent() && bound.get() instanceof Expr.Constant constant) {
      BigDecimal value = constant.value();
      Range range = fixed(field);
      Range narrowed =
          limit.trend() == Trend.RISES
              ? range.atMost(value.setScale(field.decimals(), RoundingMode.FLOOR))
              : range.atLeast(value.setScale(field.decimals(), RoundingMode.CEILING));
      // Of rules that contradict each other, the one that is then broken gets the blame.
      fixed[field.id()] = narrowed.isEmpty() ? range : narrowed;
    } else if (varying(field).size() < MOST_FOR_A_FIELD
        && !varying(field).contains(limit)
        && (bound.isPresent() || estimates.of(excess).greatest().signum() > 0)) {
      varying(field).add(limit);
    }
  }
}
