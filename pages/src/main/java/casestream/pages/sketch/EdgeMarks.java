package casestream.pages.sketch;

import casestream.pages.sketch.Component.Edge;
import casestream.pages.sketch.Drawing.EdgeLabel;
import java.util.ArrayList;
import java.util.List;

/** Slides arrowheads and labels along their routes, to where they cover least. */
final class EdgeMarks {
  /** The places tried for a label, as shares of its route, the best first. */
  private static final double[] SHARES = {
    0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8, 0.14, 0.86
  };

  /** To cover a text or an arrowhead is worse than to cover this many edges. */
  private static final int OVERLAP_COST = 100;

  private static final int MARGIN = 2;

  private EdgeMarks() {}

  /** An arrowhead stands at the end of its route, or further back if another is there. */
  static List<Arrowhead> arrowheads(List<Route> routes) {
    List<Arrowhead> arrowheads = new ArrayList<>();
    for (Route route : routes) {
      double length = route.length();
      Arrowhead chosen = arrowhead(route, length);
      for (double tip = length; tip > length / 2; tip -= Arrowhead.LENGTH / 2.0) {
        Arrowhead head = arrowhead(route, tip);
        if (arrowheads.stream().noneMatch(other -> other.box().overlaps(head.box()))) {
          chosen = head;
          break;
        }
      }
      arrowheads.add(chosen);
    }
    return arrowheads;
  }

  private static Arrowhead arrowhead(Route route, double tip) {
    return new Arrowhead(
        route.at(tip), route.at(tip - Arrowhead.LENGTH).directionTo(route.at(tip)));
  }

  /** The labels that are not empty, in the order of their edges. */
  static List<EdgeLabel> labels(
      List<Edge> edges, List<Route> routes, List<Vertex> vertices, List<Arrowhead> arrowheads) {
    List<Box> taken = new ArrayList<>();
    vertices.forEach(vertex -> taken.add(vertex.box()));
    arrowheads.forEach(head -> taken.add(head.box()));
    List<EdgeLabel> labels = new ArrayList<>();
    for (int e = 0; e < edges.size(); e++) {
      Label label = edges.get(e).label();
      if (!label.isEmpty()) {
        EdgeLabel placed = new EdgeLabel(label, clearest(label, routes.get(e), routes, taken));
        labels.add(placed);
        taken.add(placed.box());
      }
    }
    return labels;
  }

  private static Point clearest(Label label, Route own, List<Route> routes, List<Box> taken) {
    Point best = Point.ORIGIN;
    long leastCost = Long.MAX_VALUE;
    for (double share : SHARES) {
      Box box = label.box().at(own.at(share * own.length())).grownBy(MARGIN);
      long cost =
          OVERLAP_COST * taken.stream().filter(box::overlaps).count()
              + routes.stream().filter(route -> route.touches(box)).count();
      if (cost < leastCost) {
        leastCost = cost;
        best = box.centre();
      }
    }
    return best;
  }
}
