package casestream.pages.sketch;

import casestream.pages.sketch.Drawing.EdgeLabel;
import java.util.ArrayList;
import java.util.List;

/** Draws a component that is no tree, and spreads it out for as long as that removes overlaps. */
final class GraphLayout {
  /** The part of an edge that no vertex or label covers grows with the mean degree. */
  private static final int BARE_EDGE_PER_DEGREE = 12;

  private static final int LEAST_BARE_EDGE = 42;
  private static final int MOST_BARE_EDGE = 110;

  private static final double GROWTH = 1.15;
  private static final int MOST_GROWTHS = 8;

  /** Costs in units of one edge that passes under another's label. */
  private static final int GROWTH_COST = 2;

  private static final int OVERLAP_COST = 20;

  private GraphLayout() {}

  static Drawing draw(Component component) {
    List<Point> places = inPixels(component, Placement.of(component));
    Drawing best = drawAt(component, places, 1);
    int leastCost = clutter(component, best);
    for (int growths = 1; growths <= MOST_GROWTHS && growths * GROWTH_COST < leastCost; growths++) {
      Drawing larger = drawAt(component, places, StrictMath.pow(GROWTH, growths));
      int cost = clutter(component, larger) + growths * GROWTH_COST;
      if (cost < leastCost) {
        best = larger;
        leastCost = cost;
      }
    }
    return best;
  }

  /** Scales each axis so that an edge has room for the largest vertex and the largest label. */
  private static List<Point> inPixels(Component component, List<Point> places) {
    Box vertex = Box.around(component.vertices().stream().map(Vertex::box).toList());
    Box label = Box.around(component.edges().stream().map(edge -> edge.label().box()).toList());
    double degree = 2.0 * component.edges().size() / component.size();
    double bare =
        Math.max(LEAST_BARE_EDGE, Math.min(MOST_BARE_EDGE, degree * BARE_EDGE_PER_DEGREE));
    double width = bare + vertex.width() + label.width();
    double height = bare + vertex.height() + label.height();
    // Long numbers make a drawing wide, so its longer side then goes down the page.
    boolean upright = width > 1.5 * height;
    return places.stream()
        .map(place -> upright ? place.quarterTurned() : place)
        .map(place -> new Point(place.x() * width, place.y() * height))
        .toList();
  }

  private static Drawing drawAt(Component component, List<Point> places, double scale) {
    List<Vertex> vertices = new ArrayList<>();
    for (int v = 0; v < component.size(); v++) {
      vertices.add(component.vertices().get(v).at(places.get(v).times(scale)));
    }
    List<Route> routes = new EdgeRouter(component, vertices).routes();
    List<Arrowhead> arrowheads = component.directed() ? EdgeMarks.arrowheads(routes) : List.of();
    List<EdgeLabel> labels = EdgeMarks.labels(component.edges(), routes, vertices, arrowheads);
    return new Drawing(vertices, routes, arrowheads, labels);
  }

  private static int clutter(Component component, Drawing drawing) {
    List<Box> texts = new ArrayList<>();
    drawing.vertices().forEach(vertex -> texts.add(vertex.box()));
    drawing.labels().forEach(label -> texts.add(label.box()));
    long overlaps = 0;
    for (int i = 0; i < texts.size(); i++) {
      overlaps += texts.subList(0, i).stream().filter(texts.get(i)::overlaps).count();
    }
    for (int e = 0; e < component.edges().size(); e++) {
      overlaps +=
          EdgeRouter.verticesHit(
              component.edges().get(e), drawing.routes().get(e), drawing.vertices());
    }
    long passing = 0;
    for (EdgeLabel label : drawing.labels()) {
      Box box = label.box();
      overlaps += drawing.arrowheads().stream().filter(head -> head.box().overlaps(box)).count();
      passing += drawing.routes().stream().filter(route -> route.touches(box)).count() - 1;
    }
    return (int) (overlaps * OVERLAP_COST + passing);
  }
}
