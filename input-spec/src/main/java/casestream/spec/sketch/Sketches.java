package casestream.spec.sketch;

import casestream.spec.bounds.Bounds;
import casestream.spec.input.Part;
import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Property;
import casestream.spec.model.Spec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what can be drawn in an input. */
public final class Sketches {
  private static final int MOST = 6;

  private final Bounds bounds;
  private final Spec spec;
  private final List<Sketch> found = new ArrayList<>();

  private Sketches(Bounds bounds) {
    this.bounds = bounds;
    spec = bounds.spec();
  }

  /** The first few trees, graphs and grids of an input that are small enough. */
  public static List<Sketch> in(List<Part> input, Bounds bounds) {
    Sketches sketches = new Sketches(bounds);
    sketches.search(input, Map.of());
    return sketches.found.stream().limit(MOST).toList();
  }

  private void search(List<Part> round, Map<Field, BigDecimal> outer) {
    Map<Field, BigDecimal> known = new HashMap<>(outer);
    valuesOf(round).forEach(value -> known.put(value.field(), value.number()));
    for (Part.Rounds series : seriesOf(round)) {
      graph(series, round, known)
          .or(() -> parents(series, round))
          .or(() -> grid(series))
          .ifPresent(found::add);
      for (int index = 0; index < series.rounds().size() && found.size() < MOST; index++) {
        if (!seriesOf(series.rounds().get(index)).isEmpty()) {
          search(series.rounds().get(index), known);
        }
      }
    }
  }

  private Optional<Sketch> graph(
      Part.Rounds series, List<Part> beside, Map<Field, BigDecimal> known) {
    for (Property.Graph graph : spec.properties(Property.Graph.class)) {
      Expr count =
          graph
              .vertices()
              .map(
                  part ->
                      part instanceof Expr.Latest latest && known.containsKey(latest.field())
                          ? new Expr.Constant(Objects.requireNonNull(known.get(latest.field())))
                          : part);
      if (graph.series().equals(series.repeat().block())
          && count instanceof Expr.Constant vertices
          && isSmall(vertices.value().intValue())
          && series.rounds().size() <= Sketch.MOST_EDGES) {
        List<Sketch.Edge> edges = new ArrayList<>();
        for (List<Part.Value> edge : rowsOf(graph.series().rounds(), beside)) {
          Function<Field, Integer> end =
              field ->
                  edge.stream()
                      .filter(value -> value.field().equals(field))
                      .findFirst()
                      .orElseThrow()
                      .number()
                      .intValue();
          edges.add(
              new Sketch.Edge(
                  end.apply(graph.from()),
                  end.apply(graph.to()),
                  label(edge, graph.places().get(0))));
        }
        List<String> labels =
            vertexLabels(graph.vertices(), vertices.value().intValue(), beside, graph.series());
        return Optional.of(
            new Sketch.Graph(
                graph.from() + " " + graph.to(),
                graph.firstVertex(),
                labels,
                edges,
                graph.is(Property.Trait.DIRECTED)));
      }
    }
    return Optional.empty();
  }

  /** N-1 values, each of which names a vertex before its own, are the parents of a tree. */
  private Optional<Sketch> parents(Part.Rounds series, List<Part> beside) {
    Block block = series.repeat().block();
    if (!(block.rounds() instanceof Expr.Operation less)
        || less.operator() != Operator.SUBTRACT
        || !less.right().is(1)
        || !(series.repeat().body().get(0) instanceof Field parent)
        || !bounds.roles().pointsIntoSize(parent)
        || !isSmall(series.rounds().size() + 1)) {
      return Optional.empty();
    }
    int first = bounds.implied(parent).least().signum() > 0 ? 1 : 0;
    List<Sketch.Edge> edges = new ArrayList<>();
    for (List<Part> round : series.rounds()) {
      List<Part.Value> values = valuesOf(round);
      int child = first + 1 + edges.size();
      int vertex = values.get(0).number().intValue();
      if (vertex < first || vertex >= child) {
        return Optional.empty();
      }
      edges.add(new Sketch.Edge(vertex, child, label(values, List.of(parent))));
    }
    List<String> labels = vertexLabels(less.left(), edges.size() + 1, beside, block);
    return Optional.of(new Sketch.Graph(parent + ", as parents", first, labels, edges, false));
  }

  /** Rows that are each one string, or one array, of the same length. */
  private Optional<Sketch> grid(Part.Rounds series) {
    if (!isSmall(series.rounds().size()) || !series.repeat().body().contains(new Node.LineEnd())) {
      return Optional.empty();
    }
    List<List<String>> rows = new ArrayList<>();
    Field field = null;
    for (List<Part> round : series.rounds()) {
      List<Part.Value> cells =
          round.size() == 1 && round.get(0) instanceof Part.Rounds row
              ? row.rounds().stream().flatMap(cell -> valuesOf(cell).stream()).toList()
              : List.of();
      if (round.size() == 1
          && round.get(0) instanceof Part.Value row
          && row.field().isString()
          && bounds.roles().hasSetLength(row.field())) {
        field = row.field();
        rows.add(
            row.text().chars().limit(Sketch.LARGEST + 1L).mapToObj(Character::toString).toList());
      } else if (!cells.isEmpty()) {
        field = cells.get(0).field();
        rows.add(cells.stream().map(Part.Value::written).toList());
      }
    }
    boolean isGrid =
        rows.size() == series.rounds().size()
            && rows.stream()
                .allMatch(row -> isSmall(row.size()) && row.size() == rows.get(0).size());
    return isGrid && field != null
        ? Optional.of(new Sketch.Grid(field.name(), rows))
        : Optional.empty();
  }

  /** For each vertex, its values in the arrays that have one element for each. */
  private static List<String> vertexLabels(
      Expr count, int vertices, List<Part> beside, Block edges) {
    List<List<Part.Value>> rows = count.equals(edges.rounds()) ? List.of() : rowsOf(count, beside);
    return IntStream.range(0, vertices)
        .mapToObj(at -> at < rows.size() ? label(rows.get(at), List.of()) : "")
        .toList();
  }

  /** The values of all the arrays and repeats with this count, round by round. */
  private static List<List<Part.Value>> rowsOf(Expr count, List<Part> beside) {
    List<List<Part.Value>> rows = new ArrayList<>();
    for (Part.Rounds series : seriesOf(beside)) {
      Block block = series.repeat().block();
      for (int at = 0; block.rounds().equals(count) && at < series.rounds().size(); at++) {
        if (at == rows.size()) {
          rows.add(new ArrayList<>());
        }
        rows.get(at).addAll(valuesOf(series.rounds().get(at)));
      }
    }
    return rows;
  }

  private static String label(List<Part.Value> values, List<Field> leftOut) {
    return values.stream()
        .filter(value -> !leftOut.contains(value.field()))
        .map(Part.Value::written)
        .collect(Collectors.joining(" "));
  }

  private static boolean isSmall(int count) {
    return count > 0 && count <= Sketch.LARGEST;
  }

  private static List<Part.Value> valuesOf(List<Part> round) {
    return round.stream().filter(Part.Value.class::isInstance).map(Part.Value.class::cast).toList();
  }

  private static List<Part.Rounds> seriesOf(List<Part> round) {
    return round.stream()
        .filter(Part.Rounds.class::isInstance)
        .map(Part.Rounds.class::cast)
        .toList();
  }
}
