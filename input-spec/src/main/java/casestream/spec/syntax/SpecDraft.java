package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Property;
import casestream.spec.model.Rule;
import casestream.spec.model.Source;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of a spec that have been read so far. */
final class SpecDraft {
  private static final int MOST_RULES = 2_000;
  private static final int MOST_PLACES = 16;
  private static final int MOST_WORK = 1_000_000;

  final List<Field> fields = new ArrayList<>();
  final List<Block> blocks = new ArrayList<>();
  final List<Sum> sums = new ArrayList<>();
  final List<Property> properties = new ArrayList<>();
  private final List<List<Rule>> rules = new ArrayList<>();
  private final Map<String, List<Field>> byName = new LinkedHashMap<>();
  private int ruleCount;
  private int work;

  void add(Field field) {
    if (!field.isHidden() && byName.getOrDefault(field.name(), List.of()).size() == MOST_PLACES) {
      throw field
          .source()
          .error(field + " is laid out more than " + MOST_PLACES + " times; use an array");
    }
    fields.add(field);
    rules.add(new ArrayList<>());
    byName.computeIfAbsent(field.name(), name -> new ArrayList<>()).add(field);
  }

  void addRule(Field field, Condition condition, Source source) {
    count(source);
    rules.get(field.id()).add(new Rule(condition, source));
  }

  void addRange(Field field, Expr least, Expr greatest, Source source) {
    addRule(field, Condition.Comparison.atMost(least, new Expr.Latest(field)), source);
    addRule(field, Condition.Comparison.atMost(new Expr.Latest(field), greatest), source);
  }

  /** Counts one comparison at one place against the limit for a spec. */
  void count(Source source) {
    if (++ruleCount > MOST_RULES) {
      throw source.error("a spec may have at most " + MOST_RULES + " comparisons");
    }
  }

  /** Counts the search for the places of a constraint, which is slow only in an absurd spec. */
  void spend(int steps, Source source) {
    work += steps + 100;
    if (work > MOST_WORK) {
      throw source.error("the spec has too many constraints on names that are laid out many times");
    }
  }

  boolean isLaidOut(String name) {
    return byName.containsKey(name);
  }

  /** The fields of a name, in the order of the layout. There must be one. */
  List<Field> placesOf(String name, Source source) {
    List<Field> places = byName.get(name);
    if (places == null) {
      String hint =
          byName.keySet().stream()
              .filter(name::equalsIgnoreCase)
              .findFirst()
              .map(other -> "; names are case-sensitive, and there is " + other)
              .orElse("");
      throw source.error(name + " is never laid out" + hint);
    }
    return places;
  }

  /** Binds a count, which stands in {@code block} after all the fields so far. */
  Expr bindInLayout(Expr expression, Block block, Source source) {
    for (String name : Scope.namesIn(expression.parts(), this)) {
      if (!isLaidOut(name)) {
        throw source.error(name + " is not laid out before it is used as a count");
      }
    }
    return new Scope(this, block, fields.size() - 1, source).require(expression);
  }

  private boolean isAlsoDistinct(Property property) {
    return properties.stream()
        .anyMatch(
            other ->
                other instanceof Property.Distinct && other.places().equals(property.places()));
  }

  Spec finish(List<Node> layout) {
    properties.replaceAll(
        property ->
            property instanceof Property.Sorted sorted && isAlsoDistinct(sorted)
                ? new Property.Sorted(
                    sorted.series(), sorted.places(), sorted.descending(), true, sorted.source())
                : property);
    return new Spec(layout, fields, blocks, rules, sums, properties);
  }
}
