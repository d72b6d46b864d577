package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Source;
import casestream.spec.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns one declaration into the properties and the rules of its fields. */
record PropertyBinder(Declaration declaration, SpecDraft draft, ExpressionParser expressions) {
  void bind() {
    for (String name : declaration.names) {
      draft.placesOf(name, source());
    }
    if (declaration.type instanceof Type.Word words) {
      fields().forEach(field -> addRange(field, 0, Expr.of(words.choices().size())));
    }
    if (declaration.length != null) {
      bindLength(declaration.length);
    }
    if (declaration.type instanceof Type.Text text && !text.markers().isEmpty()) {
      fields().forEach(field -> bindMarkers(field, text.markers()));
    }
    if (declaration.permutation) {
      fields().forEach(this::bindPermutation);
    }
    if (declaration.prime) {
      fields().forEach(this::bindPrime);
    }
    if (declaration.distinct) {
      groups("distinct")
          .forEach((series, places) -> add(new Property.Distinct(series, places, source())));
    }
    if (declaration.sorted || declaration.descending) {
      bindOrder();
    }
    if (declaration.vertices != null) {
      Expr vertices = expressions.read(declaration.vertices);
      declaration.vertices.expectEnd();
      groups("a graph").forEach((series, places) -> bindGraph(series, places.get(0), vertices));
    }
  }

  private Source source() {
    return declaration.source;
  }

  private List<Field> fields() {
    return declaration.names.stream()
        .flatMap(name -> draft.placesOf(name, source()).stream())
        .toList();
  }

  private void add(Property property) {
    draft.count(source());
    draft.properties.add(property);
  }

  /** Confines a field to {@code count} values from {@code first} on. */
  private void addRange(Field field, int first, Expr count) {
    draft.addRange(field, Expr.of(first), count.plus(Expr.of(first - 1L)), source());
  }

  private void bindLength(Cursor cursor) {
    Expr least = expressions.read(cursor);
    Expr greatest = cursor.accept("..", "...") ? expressions.read(cursor) : least;
    cursor.expectEnd();
    Scope.namesIn(Stream.concat(least.parts(), greatest.parts()), draft)
        .forEach(name -> draft.placesOf(name, source()));
    for (Field field : fields()) {
      Scope before = new Scope(draft, field.block(), field.id() - 1, source());
      draft.addRange(field, before.require(least), before.require(greatest), source());
    }
  }

  /** The rows of a grid share their markers. A string on its own has each of them. */
  private void bindMarkers(Field field, String markers) {
    Block block = field.block();
    boolean isRow =
        block.count() != null
            && draft.fields.stream().filter(other -> block.encloses(other.block())).count() == 1;
    if (isRow) {
      add(new Property.Marked(block, List.of(List.of(field)), markers, source()));
    } else {
      Expr least = Expr.of(markers.length());
      draft.addRule(field, Condition.Comparison.atMost(least, new Expr.Latest(field)), source());
    }
  }

  private void bindPermutation(Field field) {
    requireCounted(field, "a permutation");
    if (field.block().rounds().fields().anyMatch(Field::isHidden)) {
      throw source().error("a permutation needs a length that is in the input");
    }
    addRange(field, declaration.first, field.block().rounds());
    add(new Property.Distinct(field.block(), List.of(List.of(field)), source()));
  }

  private void bindPrime(Field field) {
    if (!field.type().equals(Type.INTEGER)) {
      throw source().error("to be a prime, " + field + " must be an integer");
    }
    Expr value = new Expr.Latest(field);
    draft.addRule(field, Condition.Comparison.atMost(Expr.of(2), value), source());
    draft.addRule(field, new Condition.Prime(value), source());
  }

  private void bindOrder() {
    if (declaration.names.size() > 1 || !fields().get(0).isNumber()) {
      throw source().error("'sorted' and 'descending' take one name, which is a number");
    }
    groups("sorted")
        .forEach(
            (series, places) ->
                add(new Property.Sorted(series, places, declaration.descending, false, source())));
  }

  private void bindGraph(Block series, List<Field> ends, Expr written) {
    Field first = ends.get(0).id() < ends.get(1).id() ? ends.get(0) : ends.get(1);
    Block outside = Objects.requireNonNull(series.outer());
    Expr vertices = new Scope(draft, outside, first.id() - 1, source()).require(written);
    for (Field end : ends) {
      requireCounted(end, "an end of an edge");
      addRange(end, declaration.first, vertices);
    }
    add(
        new Property.Graph(
            series,
            ends.get(0),
            ends.get(1),
            vertices,
            declaration.first,
            declaration.traits,
            source()));
  }

  private void requireCounted(Field field, String what) {
    if (field.block().count() == null || !field.type().equals(Type.INTEGER)) {
      throw source()
          .error("to be %s, %s must be an integer of an array or a repeat".formatted(what, field));
    }
  }

  /** For each repeat in which all the names have values together, the fields that hold them. */
  private Map<Block, List<List<Field>>> groups(String what) {
    Map<Block, List<List<Field>>> groups = new LinkedHashMap<>();
    for (Field last : fields()) {
      draft.spend(draft.fields.size(), source());
      Block series = last.block().series();
      List<Field> tuple = new ArrayList<>();
      for (String name : declaration.names) {
        draft.placesOf(name, source()).stream()
            .filter(other -> other.id() <= last.id() && isBeside(other, last))
            .reduce((earlier, later) -> later)
            .ifPresent(tuple::add);
      }
      if (series != null && tuple.size() == declaration.names.size()) {
        groups.computeIfAbsent(series, key -> new ArrayList<>()).add(tuple);
      }
    }
    if (groups.isEmpty()) {
      throw source()
          .error(
              "to be %s, %s must be in one repeat, or in arrays of one length"
                  .formatted(what, String.join(" and ", declaration.names)));
    }
    return groups;
  }

  private static boolean isBeside(Field earlier, Field last) {
    return earlier.block().equals(last.block())
        || (!earlier.name().equals(last.name()) && earlier.block().isParallelTo(last.block()));
  }
}
