package casestream.spec.input;

import casestream.spec.bounds.Bounds;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import casestream.spec.model.Source;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an input is legal, as its values arrive. Each method that can object returns null
 * if all is well. After an objection to a value, another may be offered in its place.
 */
final class Checker {
  private static final BigDecimal MOST_ROUNDS = BigDecimal.valueOf(Bounds.MOST_INPUT_BYTES);

  private final Checklist list;
  private final Spec spec;
  private final Memory memory;
  private final PropertyCheck[] checks;

  /** By property: whether the present round has values for it. A line of a choice may have none. */
  private final boolean[] tested;

  private long values;
  private int longest;
  private int digits;

  Checker(Checklist list) {
    this.list = list;
    spec = list.spec();
    memory = list.newMemory();
    checks = new PropertyCheck[spec.properties().size()];
    tested = new boolean[checks.length];
  }

  Memory memory() {
    return memory;
  }

  Measure measure() {
    return new Measure(values, longest, digits);
  }

  /** The last value that stands in the order of a sorted property; null at its start. */
  @Nullable BigDecimal previousOf(int property) {
    return ((OrderCheck) checks[property]).previous();
  }

  /** Whether a string may be empty at this place. */
  boolean allowsEmpty(Field field) {
    memory.suppose(field, BigDecimal.ZERO);
    return list.at(field).rules().stream().allMatch(rule -> rule.condition().holds(memory));
  }

  @Nullable Objection offer(Part.Value value) {
    Field field = value.field();
    Checklist.AtField at = list.at(field);
    memory.set(value);
    memory.addWork(1 + at.rules().size() + value.text().length() / 8);
    boolean isInRange = at.range().contains(value.number());
    for (Rule rule : isInRange ? at.otherRules() : at.rules()) {
      if (!rule.condition().holds(memory)) {
        return new Objection(rule.source(), () -> Wording.broken(rule, field, memory));
      }
    }
    if (!isInRange) {
      return new Objection(field.source(), () -> outsideImplied(value));
    }
    Objection objection = at.markers().isEmpty() ? null : testMarkers(value, at.markers());
    objection = objection != null || at.tuples().isEmpty() ? objection : test(at.tuples());
    objection = objection != null || at.terms().isEmpty() ? objection : add(at.terms());
    if (objection == null) {
      count(value);
    }
    return objection;
  }

  private String outsideImplied(Part.Value value) {
    Range range = list.bounds().implied(value.field());
    return "%s, but the constraints together allow only %s to %s"
        .formatted(
            Wording.inRule(value.field(), value.number()),
            Wording.number(range.least()),
            Wording.number(range.greatest()));
  }

  private void count(Part.Value value) {
    values += Math.max(1, value.text().length());
    longest = Math.max(longest, value.text().length());
    digits = Math.max(digits, value.number().precision() - value.number().scale());
  }

  private static @Nullable Objection testMarkers(Part.Value value, String markers) {
    MarkerCheck check = new MarkerCheck(markers);
    Supplier<String> twice = check.test(List.of(value));
    check.commit();
    String fault = twice != null ? twice.get() : check.finish();
    return fault == null ? null : new Objection(value.field().source(), () -> fault);
  }

  private @Nullable Objection test(List<Checklist.Tuple> tuples) {
    for (Checklist.Tuple tuple : tuples) {
      Part.Value[] members = new Part.Value[tuple.fields().size()];
      for (int index = 0; index < members.length; index++) {
        members[index] = memory.in(tuple.series(), tuple.fields().get(index));
      }
      Supplier<String> fault = checks[tuple.property()].test(List.of(members));
      if (fault != null) {
        return new Objection(spec.properties().get(tuple.property()).source(), fault);
      }
      tested[tuple.property()] = true;
    }
    return null;
  }

  private @Nullable Objection add(List<Checklist.Term> terms) {
    BigDecimal[] before = memory.totals();
    for (Checklist.Term term : terms) {
      Objection objection;
      try {
        BigDecimal amount =
            Objects.requireNonNullElse(term.expression().evaluate(memory), BigDecimal.ZERO);
        memory.setTotal(term.sum(), memory.total(term.sum()).add(amount));
        objection = term.failsAtOnce() ? testSum(term.sum(), "the sum so far is ") : null;
      } catch (ArithmeticException e) {
        objection = impossible(spec.sums().get(term.sum()).source(), e);
      }
      if (objection != null) {
        memory.restore(before);
        return objection;
      }
    }
    return null;
  }

  private @Nullable Objection testSum(int index, String wording) {
    Sum sum = spec.sums().get(index);
    BigDecimal total = memory.total(index);
    try {
      BigDecimal over =
          total.subtract(Objects.requireNonNullElse(sum.bound().evaluate(memory), total));
      return (sum.sign() > 0 ? over : over.negate()).add(sum.gap()).signum() > 0
          ? new Objection(sum.source(), () -> wording + Wording.number(total))
          : null;
    } catch (ArithmeticException e) {
      return impossible(sum.source(), e);
    }
  }

  private static Objection impossible(Source source, ArithmeticException cause) {
    return new Objection(source, () -> String.valueOf(cause.getMessage()));
  }

  /** Starts an array or a repeat. Its count is worked out, unless {@code counted} is false. */
  @Nullable Objection enter(Block series, boolean counted) {
    try {
      BigDecimal count = counted ? series.rounds().evaluate(memory) : BigDecimal.ZERO;
      if (count == null || count.signum() < 0 || count.compareTo(MOST_ROUNDS) > 0) {
        return new Objection(
            series.source(),
            () ->
                count == null ? "the count has no value" : "the count is " + Wording.number(count));
      }
      memory.enter(series, counted ? count.intValue() : Memory.UNKNOWN_COUNT);
      for (int index : list.at(series).properties()) {
        checks[index] = PropertyCheck.of(spec.properties().get(index), count.intValue(), memory);
      }
      return null;
    } catch (ArithmeticException e) {
      return impossible(series.source(), e);
    }
  }

  /** Starts a round of any block, or starts it again. */
  void begin(Block block) {
    Checklist.AtBlock at = list.at(block);
    if (at.isEmpty()) {
      return;
    }
    for (int index : at.sums()) {
      memory.setTotal(index, BigDecimal.ZERO);
    }
    for (int index : at.properties()) {
      tested[index] = false;
    }
  }

  /** Ends that round. Unless there is an objection, the round now stands. */
  @Nullable Objection end(Block block) {
    Checklist.AtBlock at = list.at(block);
    for (int index : at.sums()) {
      Objection objection = testSum(index, "the sum is ");
      if (objection != null) {
        return objection;
      }
    }
    for (int index : at.properties()) {
      if (tested[index]) {
        checks[index].commit();
      }
    }
    memory.endRound(block);
    return null;
  }

  /** Ends an array or a repeat. */
  @Nullable Objection leave(Block series) {
    longest = Math.max(longest, memory.round(series));
    for (int index : list.at(series).properties()) {
      String fault = checks[index].finish();
      if (fault != null) {
        return new Objection(spec.properties().get(index).source(), () -> fault);
      }
    }
    return null;
  }
}
