package casestream.pages.sketch;

import casestream.spec.sketch.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A connected part of a graph. Its vertices are in ascending order, and have no places yet. */
record Component(List<Vertex> vertices, List<Edge> edges, boolean directed) {
  /** An edge whose ends are indexes of {@code vertices}. */
  record Edge(int from, int to, Label label) {
    boolean isLoop() {
      return from == to;
    }

    boolean endsAt(int vertex) {
      return from == vertex || to == vertex;
    }

    int otherEnd(int vertex) {
      return from == vertex ? to : from;
    }
  }

  /** The components of a graph, in the order of their lowest vertices. */
  static List<Component> allOf(Sketch.Graph graph) {
    int[] lowest = IntStream.range(0, graph.labels().size()).toArray();
    for (Sketch.Edge edge : graph.edges()) {
      int a = lowest[edge.from() - graph.first()];
      int b = lowest[edge.to() - graph.first()];
      Arrays.setAll(lowest, v -> lowest[v] == Math.max(a, b) ? Math.min(a, b) : lowest[v]);
    }
    List<Component> components = new ArrayList<>();
    for (int root : Arrays.stream(lowest).distinct().toArray()) {
      List<Integer> numbers =
          IntStream.range(0, lowest.length)
              .filter(v -> lowest[v] == root)
              .mapToObj(v -> graph.first() + v)
              .toList();
      components.add(of(graph, numbers));
    }
    return components;
  }

  private static Component of(Sketch.Graph graph, List<Integer> numbers) {
    List<Vertex> vertices =
        numbers.stream()
            .map(number -> Vertex.of(number, Label.of(graph.labels().get(number - graph.first()))))
            .toList();
    List<Edge> edges = new ArrayList<>();
    for (Sketch.Edge edge : graph.edges()) {
      int from = numbers.indexOf(edge.from());
      if (from >= 0) {
        edges.add(new Edge(from, numbers.indexOf(edge.to()), Label.of(edge.label())));
      }
    }
    return new Component(vertices, edges, graph.directed());
  }

  int size() {
    return vertices.size();
  }

  boolean isTree() {
    return edges.size() == size() - 1;
  }

  /** One edge for each pair of neighbours: no loops, and only the first of parallel edges. */
  List<Edge> simpleEdges() {
    List<Edge> simple = new ArrayList<>();
    for (Edge edge : edges) {
      if (!edge.isLoop()
          && simple.stream().noneMatch(e -> e.endsAt(edge.from) && e.endsAt(edge.to))) {
        simple.add(edge);
      }
    }
    return simple;
  }

  /** The indexes of the edges that join two vertices either way, or of one vertex's loops. */
  List<Integer> edgesBetween(int a, int b) {
    return IntStream.range(0, edges.size())
        .filter(e -> edges.get(e).endsAt(a) && edges.get(e).otherEnd(a) == b)
        .boxed()
        .toList();
  }

  /** The fewest edges between each two vertices, whatever their directions. */
  int[][] distances() {
    int[][] distance = new int[size()][size()];
    for (int v = 0; v < size(); v++) {
      Arrays.fill(distance[v], size());
      distance[v][v] = 0;
    }
    for (Edge edge : simpleEdges()) {
      distance[edge.from][edge.to] = 1;
      distance[edge.to][edge.from] = 1;
    }
    for (int via = 0; via < size(); via++) {
      for (int a = 0; a < size(); a++) {
        for (int b = 0; b < size(); b++) {
          distance[a][b] = Math.min(distance[a][b], distance[a][via] + distance[via][b]);
        }
      }
    }
    return distance;
  }
}
