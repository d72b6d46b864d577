package casestream.spec.input;

import casestream.spec.bounds.Bounds;
import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What must be checked at each field and each block of a spec. It is shared by all its inputs. */
public final class Checklist {
  private final Bounds bounds;
  private final List<Field> kept;
  private final List<AtField> fields = new ArrayList<>();
  private final List<AtBlock> blocks = new ArrayList<>();

  /**
   * A property, of whose fields the last is complete.
   *
   * @param property its index in the spec
   */
  record Tuple(int property, Block series, List<Field> fields) {}

  /**
   * What a field adds to a sum.
   *
   * @param sum its index in the spec
   * @param failsAtOnce whether a total that is too great stays so, whatever follows
   */
  record Term(int sum, Expr expression, boolean failsAtOnce) {}

  /**
   * The checks of one value.
   *
   * @param range within it, only {@code otherRules} can be broken
   * @param markers those that a string must hold by itself
   */
  record AtField(
      List<Rule> rules,
      Range range,
      List<Rule> otherRules,
      List<Tuple> tuples,
      List<Term> terms,
      String markers,
      @Nullable Order order) {}

  /**
   * The order of a sorted field.
   *
   * @param property its index in the spec
   * @param step the least difference between neighbours, which is 0 unless they are distinct
   */
  record Order(int property, Property.Sorted sorted, BigDecimal step) {}

  /** The indexes of the properties over its rounds, and of the sums that start anew in each. */
  record AtBlock(List<Integer> properties, List<Integer> sums) {
    boolean isEmpty() {
      return properties.isEmpty() && sums.isEmpty();
    }
  }

  /** Sorts the spec's checks by where they apply. */
  public Checklist(Bounds bounds) {
    this.bounds = bounds;
    Spec spec = bounds.spec();
    kept = Memory.fieldsToKeep(spec);
    for (Field field : spec.fields()) {
      Range range = bounds.implied(field);
      List<Rule> otherRules = new ArrayList<>();
      for (Rule rule : spec.rulesOf(field)) {
        Optional<Range> narrowed = narrow(range, rule.condition(), field);
        range = narrowed.orElse(range);
        if (narrowed.isEmpty()) {
          otherRules.add(rule);
        }
      }
      List<Tuple> tuples = tuplesEndingAt(field, spec);
      boolean isRow =
          tuples.stream()
              .anyMatch(tuple -> spec.properties().get(tuple.property) instanceof Property.Marked);
      String markers = !isRow && field.type() instanceof Type.Text text ? text.markers() : "";
      fields.add(
          new AtField(
              spec.rulesOf(field),
              range,
              otherRules,
              tuples,
              termsAt(field),
              markers,
              orderOf(field, tuples)));
    }
    for (Block block : spec.blocks()) {
      blocks.add(
          new AtBlock(
              indexes(spec.properties(), property -> property.series().equals(block)),
              indexes(spec.sums(), sum -> sum.scope().equals(block))));
    }
  }

  /** What a condition leaves of a range, if it just compares the field with a constant. */
  private static Optional<Range> narrow(Range range, Condition condition, Field field) {
    Expr value = new Expr.Latest(field);
    if (condition instanceof Condition.Comparison atMost
        && atMost.relation() == Condition.Relation.AT_MOST) {
      if (atMost.left() instanceof Expr.Constant least && atMost.right().equals(value)) {
        return Optional.of(range.atLeast(least.value()));
      }
      if (atMost.right() instanceof Expr.Constant most && atMost.left().equals(value)) {
        return Optional.of(range.atMost(most.value()));
      }
    }
    return Optional.empty();
  }

  private static <T> List<Integer> indexes(List<T> list, Predicate<T> wanted) {
    return IntStream.range(0, list.size()).filter(at -> wanted.test(list.get(at))).boxed().toList();
  }

  private static List<Tuple> tuplesEndingAt(Field field, Spec spec) {
    List<Tuple> tuples = new ArrayList<>();
    for (int index : indexes(spec.properties(), each -> each.series().encloses(field.block()))) {
      Property property = spec.properties().get(index);
      for (List<Field> place : property.places()) {
        // Values in strict order are distinct without a set of them all.
        boolean follows =
            property instanceof Property.Distinct
                && spec.properties(Property.Sorted.class).stream()
                    .anyMatch(sorted -> sorted.places().equals(property.places()));
        if (!follows
            && place.contains(field)
            && place.stream().allMatch(other -> other.id() <= field.id())) {
          tuples.add(new Tuple(index, property.series(), place));
        }
      }
    }
    return tuples;
  }

  private @Nullable Order orderOf(Field field, List<Tuple> tuples) {
    List<Property> properties = bounds.spec().properties();
    for (Tuple tuple : tuples) {
      if (properties.get(tuple.property) instanceof Property.Sorted sorted) {
        return new Order(
            tuple.property, sorted, sorted.strictly() ? field.unit() : BigDecimal.ZERO);
      }
    }
    return null;
  }

  private List<Term> termsAt(Field field) {
    List<Term> terms = new ArrayList<>();
    for (int index : indexes(bounds.spec().sums(), sum -> sum.terms().containsKey(field))) {
      Sum sum = bounds.spec().sums().get(index);
      boolean isKnown = sum.bound().fields().allMatch(other -> other.id() < field.id());
      terms.add(
          new Term(index, sum.termAt(field), sum.sign() > 0 && isKnown && bounds.onlyGrows(sum)));
    }
    return terms;
  }

  public Bounds bounds() {
    return bounds;
  }

  public Spec spec() {
    return bounds.spec();
  }

  Memory newMemory() {
    return new Memory(spec(), kept);
  }

  AtField at(Field field) {
    return fields.get(field.id());
  }

  AtBlock at(Block block) {
    return blocks.get(block.id());
  }
}
