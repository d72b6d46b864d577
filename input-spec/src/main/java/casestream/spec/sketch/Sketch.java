package casestream.spec.sketch;

import java.util.List;

/** A part of an input that is small enough to draw. */
public sealed interface Sketch {
  /** The most vertices of a graph, and the most rows or columns of a grid. */
  int LARGEST = 40;

  /** The most edges of a graph. */
  int MOST_EDGES = 120;

  /** Says which part of the input it is, such as {@code U V, from line 3}. */
  String title();

  /**
   * A graph on the vertices from {@code first} to {@code first + labels.size() - 1}. It may have
   * loops, parallel edges and vertices with no edge.
   *
   * @param labels for each vertex, the values that the input gives it; empty where it gives none
   */
  record Graph(String title, int first, List<String> labels, List<Edge> edges, boolean directed)
      implements Sketch {}

  /** An edge. Its label holds the other values of its line, such as a weight, or is empty. */
  record Edge(int from, int to, String label) {}

  /** Rows of one length, whose cells are single characters or numbers. */
  record Grid(String title, List<List<String>> rows) implements Sketch {}
}
