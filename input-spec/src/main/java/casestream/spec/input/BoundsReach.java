package casestream.spec.input;

import casestream.problems.text.InputException;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import casestream.spec.model.Source;
import casestream.spec.model.Sum;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** How near some legal inputs come to each bound that their spec states. It is for one thread. */
public final class BoundsReach {
  private final Checklist list;
  private final List<List<Bound>> byField = new ArrayList<>();

  /** By what each bound says, since a name that is laid out twice has its bounds twice. */
  private final Map<Bound.Key, Approach> nearest = new LinkedHashMap<>();

  /**
   * One inequality.
   *
   * @param gap its greater side less its smaller one
   * @param slack the least that the gap may be
   */
  private record Bound(Key key, Expr gap, BigDecimal slack) {
    /** It {@code isConstant} if it reads one value. {@code limit} tells two on one side apart. */
    record Key(Source source, String what, boolean isUpper, boolean isConstant, String limit) {}
  }

  /** The value that came nearest to a bound, and how far from it that was. */
  private record Approach(BigDecimal value, BigDecimal distance) {}

  /** Starts with no input. */
  public BoundsReach(Checklist list) {
    this.list = list;
    for (Field field : list.spec().fields()) {
      byField.add(
          list.spec().rulesOf(field).stream()
              .flatMap(rule -> boundsOf(rule, field).stream())
              .toList());
    }
  }

  private static List<Bound> boundsOf(Rule rule, Field field) {
    if (!(rule.condition() instanceof Condition.Comparison comparison)
        || field.type() instanceof Type.Word
        || !Set.of(Condition.Relation.AT_MOST, Condition.Relation.LESS)
            .contains(comparison.relation())) {
      return List.of();
    }
    boolean isStrict = comparison.relation() == Condition.Relation.LESS;
    Expr value = new Expr.Latest(field);
    Expr greater = comparison.right();
    return comparison.left().equals(new Expr.Operation(value, Operator.DISTANCE, Expr.ZERO))
        ? List.of(
            boundOf(greater.negated(), value, isStrict, field, rule.source()),
            boundOf(value, greater, isStrict, field, rule.source()))
        : List.of(boundOf(comparison.left(), greater, isStrict, field, rule.source()));
  }

  private static Bound boundOf(
      Expr smaller, Expr greater, boolean isStrict, Field field, Source source) {
    Expr gap = new Expr.Operation(greater, Operator.SUBTRACT, smaller);
    BigDecimal slack = isStrict ? BigDecimal.ONE.movePointLeft(gap.decimals()) : BigDecimal.ZERO;
    boolean isUpper = smaller.uses(field);
    List<String> names =
        Stream.concat(smaller.fields(), greater.fields())
            .map(one -> one.isString() ? "|" + one + "|" : one.name())
            .distinct()
            .toList();
    boolean isConstant =
        gap.parts()
            .allMatch(
                part ->
                    !(part instanceof Expr.Reference || part instanceof Expr.Position)
                        || part.equals(new Expr.Latest(field)));
    String what =
        isConstant
            ? (isUpper ? "the upper bound of " : "the lower bound of ") + String.join("", names)
            : "the bound on " + String.join(" and ", names);
    return new Bound(
        new Bound.Key(source, what, isUpper, isConstant, (isUpper ? greater : smaller).toString()),
        gap,
        slack);
  }

  /** Reads an input. An illegal one counts for nothing. */
  public void add(String file, ByteBuffer text) throws InputException {
    Map<Bound.Key, Approach> updated = new LinkedHashMap<>(nearest);
    InputReader.read(
        list,
        file,
        text,
        new InputReader.Watcher() {
          @Override
          public void valueRead(Field field, Memory memory) {
            byField.get(field.id()).forEach(bound -> note(bound, field, memory, updated));
          }

          @Override
          public void sumEnded(int index, Memory memory) {
            note(list.spec().sums().get(index), memory.total(index), memory, updated);
          }
        });
    nearest.putAll(updated);
  }

  private void note(Bound bound, Field field, Memory memory, Map<Bound.Key, Approach> found) {
    Approach best = found.get(bound.key);
    BigDecimal gap =
        best != null && best.distance.signum() <= 0 ? null : bound.gap.evaluate(memory);
    if (gap != null) {
      // Other constraints may leave less room than this one, and no input can come nearer then.
      Range possible = list.bounds().implied(field);
      BigDecimal end = bound.key.isUpper ? possible.greatest() : possible.least();
      boolean isAtEnd = bound.key.isConstant && memory.of(field).compareTo(end) == 0;
      found.merge(
          bound.key,
          new Approach(memory.of(field), isAtEnd ? BigDecimal.ZERO : gap.subtract(bound.slack)),
          BoundsReach::nearer);
    }
  }

  private static void note(
      Sum sum, BigDecimal total, Memory memory, Map<Bound.Key, Approach> found) {
    BigDecimal limit = sum.bound().evaluate(memory);
    if (limit != null) {
      Bound.Key key =
          new Bound.Key(
              sum.source(),
              sum.sign() > 0 ? "the upper bound of the sum" : "the lower bound of the sum",
              sum.sign() > 0,
              sum.bound() instanceof Expr.Constant,
              sum.bound().toString());
      found.merge(
          key,
          new Approach(total, limit.subtract(total).abs().subtract(sum.gap())),
          BoundsReach::nearer);
    }
  }

  private static Approach nearer(Approach one, Approach other) {
    return other.distance.compareTo(one.distance) < 0 ? other : one;
  }

  /** A sentence for each bound that no input has reached, in the order of the spec's lines. */
  public List<String> unreached() {
    Stream<Bound.Key> stated = byField.stream().flatMap(List::stream).map(Bound::key);
    return Stream.concat(stated, nearest.keySet().stream())
        .distinct()
        .filter(key -> !nearest.containsKey(key) || nearest.get(key).distance.signum() > 0)
        .sorted(Comparator.comparingInt(key -> key.source.line()))
        .map(this::describe)
        .distinct()
        .toList();
  }

  private String describe(Bound.Key key) {
    Approach best = nearest.get(key);
    String how =
        best == null
            ? "no test has such a value"
            : key.isConstant
                ? "the nearest is " + Wording.number(best.value)
                : "the nearest is " + Wording.number(best.distance) + " away";
    return key.what + " in " + key.source.cite() + "; " + how;
  }
}
