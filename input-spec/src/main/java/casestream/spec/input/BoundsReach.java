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
import java.util.Optional;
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
   * @param isConstant whether it reads no other field
   */
  private record Bound(Key key, Expr gap, BigDecimal slack, boolean isConstant) {
    record Key(Source source, String subject, String side, String other) {}
  }

  /** The value that came nearest to a bound, and how far from it that was. */
  private record Approach(BigDecimal value, BigDecimal distance) {}

  /** Starts with no input. */
  public BoundsReach(Checklist list) {
    this.list = list;
    for (Field field : list.spec().fields()) {
      byField.add(
          list.spec().rulesOf(field).stream()
              .flatMap(rule -> boundOf(rule, field).stream())
              .toList());
    }
  }

  private static Optional<Bound> boundOf(Rule rule, Field field) {
    if (!(rule.condition() instanceof Condition.Comparison rel)
        || field.type() instanceof Type.Word
        || (rel.relation() != Condition.Relation.AT_MOST
            && rel.relation() != Condition.Relation.LESS)) {
      return Optional.empty();
    }
    Expr gap = new Expr.Operation(rel.right(), Operator.SUBTRACT, rel.left());
    BigDecimal slack =
        rel.relation() == Condition.Relation.LESS
            ? BigDecimal.ONE.movePointLeft(gap.decimals())
            : BigDecimal.ZERO;
    boolean isUpper = rel.left().uses(field);
    String subject = field.isString() ? "|" + field + "|" : field.name();
    return Optional.of(
        new Bound(
            new Bound.Key(
                rule.source(),
                subject,
                isUpper ? "upper" : "lower",
                (isUpper ? rel.right() : rel.left()).toString()),
            gap,
            slack,
            gap.fields().allMatch(field::equals)));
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
      BigDecimal end = bound.key.side.equals("upper") ? possible.greatest() : possible.least();
      boolean isAtEnd = bound.isConstant && memory.of(field).compareTo(end) == 0;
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
              sum.source(), "the sum", sum.sign() > 0 ? "upper" : "lower", sum.bound().toString());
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
    return "the %s bound of %s in %s; %s"
        .formatted(
            key.side,
            key.subject,
            key.source.cite(),
            best == null
                ? "no test has such a value"
                : "the nearest is " + Wording.number(best.value));
  }
}
