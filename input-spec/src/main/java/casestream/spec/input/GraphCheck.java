package casestream.spec.input;

import casestream.spec.model.Property;
import casestream.spec.model.Values;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks the traits of a graph. Its memory follows the edges, however many vertices there are. */
final class GraphCheck implements PropertyCheck {
  private final Property.Graph graph;
  private final long vertices;
  private final boolean directed;
  private final boolean isForest;
  private final boolean forbidsLoops;
  private final boolean keepsPairs;

  /** Where most vertices have no edge, they are numbered anew as they appear. */
  private final @Nullable Map<Integer, Integer> numbers;

  private final LongSet pairs;
  private final Components components = new Components();
  private int[] ends = new int[16];
  private int edges;
  private int joined;
  private int from;
  private int to;

  GraphCheck(Property.Graph graph, int count, Values values) {
    this.graph = graph;
    vertices =
        Objects.requireNonNullElse(graph.vertices().evaluate(values), BigDecimal.ZERO).longValue();
    directed = graph.is(Property.Trait.DIRECTED);
    isForest = graph.isForest();
    forbidsLoops = graph.is(Property.Trait.SIMPLE) || graph.is(Property.Trait.ACYCLIC);
    // In a forest, an edge that occurs twice closes a cycle.
    keepsPairs = graph.is(Property.Trait.SIMPLE) && !isForest;
    numbers = vertices > Math.min(4L * count, 1 << 24) ? new HashMap<>() : null;
    pairs = new LongSet(count);
  }

  private int numberOf(Part.Value end) {
    Map<Integer, Integer> known = numbers;
    int vertex = end.number().intValue();
    return known == null ? vertex : known.computeIfAbsent(vertex, first -> known.size());
  }

  @Override
  public @Nullable Supplier<String> test(List<Part.Value> tuple) {
    from = numberOf(tuple.get(0));
    to = numberOf(tuple.get(1));
    String fault = null;
    if (from == to && forbidsLoops) {
      fault = "is a loop";
    } else if (isForest && components.of(from) == components.of(to)) {
      fault = "closes a cycle";
    } else if (keepsPairs && pairs.contains(LongSet.edge(from, to, directed))) {
      fault = "occurs twice";
    }
    String found = fault;
    return found == null
        ? null
        : () -> "the edge " + tuple.get(0).written() + " " + tuple.get(1).written() + " " + found;
  }

  @Override
  public void commit() {
    if (keepsPairs) {
      pairs.add(LongSet.edge(from, to, directed));
    }
    joined += components.join(from, to) ? 1 : 0;
    if (2 * edges == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    ends[2 * edges] = from;
    ends[2 * edges + 1] = to;
    edges++;
  }

  @Override
  public @Nullable String finish() {
    if (graph.is(Property.Trait.CONNECTED) && joined < vertices - 1) {
      return "the graph is not connected: it has " + (vertices - joined) + " components";
    }
    return directed && graph.is(Property.Trait.ACYCLIC) && hasCycle()
        ? "the graph has a cycle"
        : null;
  }

  /** Removes vertices that no edge enters, until none is left or only cycles are. */
  private boolean hasCycle() {
    int[] entering = new int[numbers == null ? (int) vertices + 1 : numbers.size()];
    int[] firstEdge = new int[entering.length];
    int[] nextEdge = new int[edges];
    Arrays.fill(firstEdge, -1);
    for (int edge = 0; edge < edges; edge++) {
      entering[ends[2 * edge + 1]]++;
      nextEdge[edge] = firstEdge[ends[2 * edge]];
      firstEdge[ends[2 * edge]] = edge;
    }
    int[] free = new int[entering.length];
    int found = 0;
    for (int vertex = 0; vertex < entering.length; vertex++) {
      if (entering[vertex] == 0) {
        free[found++] = vertex;
      }
    }
    for (int removed = 0; removed < found; removed++) {
      for (int edge = firstEdge[free[removed]]; edge >= 0; edge = nextEdge[edge]) {
        if (--entering[ends[2 * edge + 1]] == 0) {
          free[found++] = ends[2 * edge + 1];
        }
      }
    }
    return found < entering.length;
  }
}
