package casestream.spec.shrink;

import casestream.spec.bounds.Bounds;
import casestream.spec.bounds.Linear;
import casestream.spec.input.LongSet;
import casestream.spec.input.Part;
import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes some of the things that one size counts out of a round: the elements of each array of that
 * length, the columns of a grid, or the vertices of a graph. The size and the indexes follow.
 */
final class Removal {
  /** What becomes of the values that refer to what is removed. */
  enum Mode {
    /** Indexes are renumbered, and a vertex merges into a neighbour. */
    RENUMBER,
    /** Indexes stay as far as they can, and a vertex goes with its edges. */
    KEEP
  }

  private final Bounds bounds;
  private final Field size;
  private final int count;
  private final Cut cut;
  private final Mode mode;

  /** For each removed vertex that has one, the vertex that it merged into. */
  private final Map<Long, Long> merged = new HashMap<>();

  private Removal(Bounds bounds, Part.Value size, Cut cut, Mode mode) {
    this.bounds = bounds;
    this.size = size.field();
    this.count = size.number().intValue();
    this.cut = cut;
    this.mode = mode;
  }

  /** The whole input after the removal. {@code size} is one of its values. */
  static List<Part> apply(Bounds bounds, List<Part> input, Part.Value size, Cut cut, Mode mode) {
    return Parts.editRoundOf(
        input,
        size,
        round -> {
          List<Part> edited = new ArrayList<>(round);
          Field field = size.field();
          int index = Parts.indexOf(size, round);
          if (field.isString()) {
            edited.set(index, Part.Value.of(field, cut.apply(size.text())));
          } else {
            edited.set(
                index,
                Part.Value.of(field, size.number().subtract(BigDecimal.valueOf(cut.length()))));
          }
          return new Removal(bounds, size, cut, mode).edit(edited);
        });
  }

  private List<Part> edit(List<Part> round) {
    List<Part> edited = new ArrayList<>(round);
    // Graphs first, so that the other indexes can follow a vertex to where it merged.
    for (int index = 0; index < edited.size(); index++) {
      if (edited.get(index) instanceof Part.Rounds series) {
        Property.Graph graph = graphOf(series);
        if (graph != null) {
          Part.Rounds edges = editEdges(series, graph);
          edited.set(index, edges);
          recount(edited, edges, series.rounds().size() - edges.rounds().size());
        }
      }
    }
    edited.replaceAll(
        part -> {
          if (part instanceof Part.Rounds series) {
            return graphOf(series) != null ? series : editRounds(series);
          }
          return part instanceof Part.Value value ? editValue(value) : part;
        });
    return edited;
  }

  private Property.@Nullable Graph graphOf(Part.Rounds series) {
    for (Property property : bounds.spec().properties()) {
      if (property instanceof Property.Graph graph
          && graph.vertices().uses(size)
          && graph.from().block().equals(series.repeat().block())
          && graph.to().block().equals(graph.from().block())) {
        return graph;
      }
    }
    return null;
  }

  private Part.Rounds editRounds(Part.Rounds series) {
    List<List<Part>> rounds = series.rounds();
    Optional<Linear> length = Linear.of(series.repeat().block().rounds(), size);
    if (length.isPresent() && length.get().factor().is(1)) {
      // An array that is one shorter, such as the parents of a tree, starts at the second position.
      Cut own = cut.within(Math.max(0, count - rounds.size()), rounds.size());
      Field ranked = permutationIn(series.repeat().block());
      if (ranked != null) {
        return new Part.Rounds(
            series.repeat(),
            closeGaps(own.apply(rounds), ranked, rounds.subList(own.from(), own.to())));
      }
      rounds = own.apply(rounds);
    } else if (length.isPresent() && !length.get().factor().is(0) && rounds.size() >= count) {
      int each = rounds.size() / count;
      rounds = new Cut(cut.from() * each, cut.to() * each).apply(rounds);
    }
    return new Part.Rounds(series.repeat(), rounds.stream().map(this::edit).toList());
  }

  /** The field of a block whose values are distinct and at most the size; null if there is none. */
  private @Nullable Field permutationIn(Block block) {
    for (Property.Distinct distinct : bounds.spec().properties(Property.Distinct.class)) {
      List<Field> tuple = distinct.places().get(0);
      Field field = tuple.get(0);
      if (tuple.size() == 1
          && field.isNumber()
          && field.block().equals(block)
          && bounds.roles().pointsInto(field, size)) {
        return field;
      }
    }
    return null;
  }

  /** Lowers each value of a field by as many as were removed below it. */
  private static List<List<Part>> closeGaps(
      List<List<Part>> kept, Field field, List<List<Part>> removed) {
    long[] gaps = removed.stream().mapToLong(round -> numberOf(field, round)).sorted().toArray();
    Parts.Change lowering =
        (index, value) ->
            value.field().equals(field)
                ? Part.Value.of(
                    field,
                    value
                        .number()
                        .add(
                            BigDecimal.valueOf(
                                1L + Arrays.binarySearch(gaps, value.number().longValue()))))
                : value;
    return kept.stream().map(round -> Parts.map(round, lowering)).toList();
  }

  private Part.Value editValue(Part.Value value) {
    Field field = value.field();
    if (field.equals(size) || !bounds.roles().pointsInto(field, size)) {
      return value;
    }
    if (field.isString()) {
      return value.text().length() == count ? Part.Value.of(field, cut.apply(value.text())) : value;
    }
    if (mode == Mode.KEEP
        || bounds.roles().isSize(field)
        || !new Range(BigDecimal.ZERO, BigDecimal.valueOf(count)).contains(value.number())) {
      return value;
    }
    return renumbered(value, bounds.implied(field).least().signum() > 0 ? 1 : 0);
  }

  private Part.Value renumbered(Part.Value index, int first) {
    long position = index.number().longValue() - first;
    return Part.Value.of(
        index.field(),
        BigDecimal.valueOf(cut.moved(merged.getOrDefault(position, position)) + first));
  }

  private Part.Rounds editEdges(Part.Rounds series, Property.Graph graph) {
    ToLongFunction<List<Part>> from = edge -> numberOf(graph.from(), edge) - graph.firstVertex();
    ToLongFunction<List<Part>> to = edge -> numberOf(graph.to(), edge) - graph.firstVertex();
    merged.clear();
    if (mode == Mode.RENUMBER) {
      mergeIntoNeighbours(series.rounds(), from, to);
    }
    LongSet seen = new LongSet(series.rounds().size());
    List<List<Part>> kept = new ArrayList<>();
    for (List<Part> edge : series.rounds()) {
      long one = merged.getOrDefault(from.applyAsLong(edge), from.applyAsLong(edge));
      long other = merged.getOrDefault(to.applyAsLong(edge), to.applyAsLong(edge));
      boolean isContracted = one == other && from.applyAsLong(edge) != to.applyAsLong(edge);
      if (!cut.removes(one)
          && !cut.removes(other)
          && !isContracted
          && (seen.add(LongSet.edge((int) one, (int) other, graph.is(Property.Trait.DIRECTED)))
              || !graph.is(Property.Trait.SIMPLE))) {
        kept.add(
            Parts.map(
                edge,
                (index, value) ->
                    graph.places().get(0).contains(value.field())
                        ? renumbered(value, graph.firstVertex())
                        : value));
      }
    }
    return new Part.Rounds(series.repeat(), kept);
  }

  private static long numberOf(Field field, List<Part> round) {
    return Parts.valueOf(field, round).orElseThrow().number().longValue();
  }

  /** Spreads from the vertices that stay, so that each removed one merges into the nearest. */
  private void mergeIntoNeighbours(
      List<List<Part>> edges, ToLongFunction<List<Part>> from, ToLongFunction<List<Part>> to) {
    Map<Long, List<Long>> removedNeighbours = new LinkedHashMap<>();
    for (List<Part> edge : edges) {
      for (List<Long> ends :
          List.of(
              List.of(from.applyAsLong(edge), to.applyAsLong(edge)),
              List.of(to.applyAsLong(edge), from.applyAsLong(edge)))) {
        if (cut.removes(ends.get(1))) {
          removedNeighbours
              .computeIfAbsent(ends.get(0), vertex -> new ArrayList<>())
              .add(ends.get(1));
        }
      }
    }
    Deque<Long> reached = new ArrayDeque<>(removedNeighbours.keySet());
    reached.removeIf(cut::removes);
    while (!reached.isEmpty()) {
      long vertex = reached.remove();
      for (long neighbour : removedNeighbours.getOrDefault(vertex, List.of())) {
        if (merged.putIfAbsent(neighbour, merged.getOrDefault(vertex, vertex)) == null) {
          reached.add(neighbour);
        }
      }
    }
  }

  /** Lowers the count of the edges, if that is a value of its own. */
  private void recount(List<Part> round, Part.Rounds edges, int removed) {
    Expr counted = edges.repeat().block().rounds();
    round.replaceAll(
        part ->
            part instanceof Part.Value value
                    && !value.field().equals(size)
                    && counted.uses(value.field())
                ? Part.Value.of(value.field(), value.number().subtract(BigDecimal.valueOf(removed)))
                : part);
  }
}
