package casestream.pages.sketch;

import casestream.spec.sketch.Sketch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Graphs on the vertices from 1, for the tests. */
final class Graphs {
  private Graphs() {}

  /** A graph without labels. {@code ends} holds the two ends of each edge in turn. */
  static Sketch.Graph of(int size, boolean directed, int... ends) {
    List<Sketch.Edge> edges = new ArrayList<>();
    for (int i = 0; i < ends.length; i += 2) {
      edges.add(new Sketch.Edge(ends[i], ends[i + 1], ""));
    }
    return new Sketch.Graph("U V", 1, Collections.nCopies(size, ""), edges, directed);
  }

  /** A random tree, and then edges between any vertices until there are {@code edges}. */
  static Sketch.Graph connected(Random random, int size, int edges, boolean directed) {
    int[] ends = new int[2 * edges];
    for (int e = 0; e < edges; e++) {
      boolean inTree = e < size - 1;
      int flip = random.nextInt(2);
      ends[2 * e + flip] = 1 + random.nextInt(inTree ? e + 1 : size);
      ends[2 * e + 1 - flip] = inTree ? e + 2 : 1 + random.nextInt(size);
    }
    return of(size, directed, ends);
  }

  static Sketch.Graph labelled(
      Sketch.Graph graph, Supplier<String> vertexLabels, Supplier<String> edgeLabels) {
    return new Sketch.Graph(
        graph.title(),
        graph.first(),
        Stream.generate(vertexLabels).limit(graph.labels().size()).toList(),
        graph.edges().stream()
            .map(e -> new Sketch.Edge(e.from(), e.to(), edgeLabels.get()))
            .toList(),
        graph.directed());
  }
}
