package casestream.pages.sketch;

import casestream.pages.sketch.Component.Edge;
import casestream.pages.sketch.Drawing.EdgeLabel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Draws a tree in levels below its lowest vertex, as Reingold and Tilford do: subtrees stand as
 * close as their outlines allow, and a parent is centred over its children.
 *
 * <p>An edge slants only in the empty band between two levels. It then drops straight to the child,
 * and has its label and arrowhead on that stem, so nothing can overlap.
 */
final class TreeLayout {
  private static final int SIBLING_GAP = 12;
  private static final int LEAST_BAND = 18;
  private static final int ARROW_ROOM = Arrowhead.LENGTH + 4;
  private static final int LABEL_MARGIN = 5;

  /** The band grows with the widest edge in it, so that the edges of a large fan stay apart. */
  private static final double LEAST_SLOPE = 0.25;

  private final Component tree;
  private final int[] depth;
  private final double[] x;
  private final Label[] labelAbove;

  /** The y at which a level's stems start, and those of its top and its bottom. */
  private record Level(double stemTop, double top, double bottom) {}

  TreeLayout(Component tree) {
    this.tree = tree;
    depth = tree.distances()[0];
    x = new double[tree.size()];
    labelAbove = new Label[tree.size()];
    labelAbove[0] = Label.of("");
    tree.edges().forEach(edge -> labelAbove[childOf(edge)] = edge.label());
  }

  Drawing draw() {
    arrange(0);
    List<Level> levels = levels();
    List<Vertex> vertices = new ArrayList<>();
    for (int v = 0; v < tree.size(); v++) {
      Vertex vertex = tree.vertices().get(v);
      vertices.add(
          vertex.at(new Point(x[v], levels.get(depth[v]).top + vertex.box().height() / 2)));
    }
    List<Route> routes = new ArrayList<>();
    List<Arrowhead> arrowheads = new ArrayList<>();
    List<EdgeLabel> labels = new ArrayList<>();
    for (Edge edge : tree.edges()) {
      int child = childOf(edge);
      int parent = edge.otherEnd(child);
      Level level = levels.get(depth[child]);
      List<Point> line =
          Arrays.asList(
              vertices.get(parent).centre(),
              new Point(x[parent], levels.get(depth[parent]).bottom),
              new Point(x[child], level.stemTop),
              vertices.get(child).centre());
      if (edge.from() == child) {
        Collections.reverse(line);
      }
      routes.add(Route.between(vertices.get(edge.from()), vertices.get(edge.to()), line));
      if (tree.directed()) {
        arrowheads.add(
            edge.to() == child
                ? new Arrowhead(new Point(x[child], level.top), new Point(0, 1))
                : new Arrowhead(new Point(x[child], level.top - ARROW_ROOM), new Point(0, -1)));
      }
      if (!edge.label().isEmpty()) {
        double y = level.stemTop + LABEL_MARGIN + edge.label().box().height() / 2;
        labels.add(new EdgeLabel(edge.label(), new Point(x[child], y)));
      }
    }
    return new Drawing(vertices, routes, arrowheads, labels);
  }

  private int childOf(Edge edge) {
    return depth[edge.from()] > depth[edge.to()] ? edge.from() : edge.to();
  }

  /** Gives an x to each vertex of a subtree, and returns those vertices. */
  private List<Integer> arrange(int root) {
    List<Integer> children =
        tree.edges().stream()
            .filter(edge -> edge.endsAt(root) && childOf(edge) != root)
            .map(this::childOf)
            .sorted()
            .toList();
    List<Integer> placed = new ArrayList<>();
    for (int child : children) {
      List<Integer> subtree = arrange(child);
      double shift = placed.isEmpty() ? 0 : shiftToClear(placed, subtree);
      subtree.forEach(v -> x[v] += shift);
      placed.addAll(subtree);
    }
    if (!children.isEmpty()) {
      x[root] = (x[children.get(0)] + x[children.get(children.size() - 1)]) / 2;
    }
    placed.add(root);
    return placed;
  }

  private double shiftToClear(List<Integer> left, List<Integer> right) {
    double shift = Double.NEGATIVE_INFINITY;
    for (int a : left) {
      for (int b : right) {
        if (depth[a] == depth[b]) {
          shift = Math.max(shift, x[a] + (widthOf(a) + widthOf(b)) / 2 + SIBLING_GAP - x[b]);
        }
      }
    }
    return shift;
  }

  private double widthOf(int v) {
    return Math.max(tree.vertices().get(v).box().width(), labelAbove[v].box().width());
  }

  private List<Level> levels() {
    List<Level> levels = new ArrayList<>();
    double bottom = 0;
    int deepest = Arrays.stream(depth).max().orElseThrow();
    for (int level = 0; level <= deepest; level++) {
      double band = LEAST_BAND;
      double labelRoom = 0;
      for (Edge edge : tree.edges()) {
        if (depth[childOf(edge)] == level) {
          band = Math.max(band, LEAST_SLOPE * Math.abs(x[edge.from()] - x[edge.to()]));
          if (!edge.label().isEmpty()) {
            labelRoom = Math.max(labelRoom, edge.label().box().height() + 2 * LABEL_MARGIN);
          }
        }
      }
      double stemTop = bottom + band;
      double top = stemTop + labelRoom + (tree.directed() ? ARROW_ROOM : 0);
      for (int v = 0; v < tree.size(); v++) {
        if (depth[v] == level) {
          bottom = Math.max(bottom, top + tree.vertices().get(v).box().height());
        }
      }
      levels.add(new Level(stemTop, top, bottom));
    }
    return levels;
  }
}
