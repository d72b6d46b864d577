package casestream.pages.sketch;

import casestream.pages.sketch.Component.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Routes the edges between vertices that have their places. An edge is straight unless it has
 * parallel ones or a vertex is in its way. Loops nest, on the emptiest side of their vertex.
 */
final class EdgeRouter {
  private static final int CURVE_PIECES = 32;
  private static final int CLEARANCE = 3;
  private static final int[] DETOURS = {0, 12, -12, 24, -24, 40, -40, 60, -60};
  private static final int LEAST_SPACING = 16;
  private static final int MOST_SPACING = 48;
  private static final int LOOP_SIDES = 16;
  private static final int LOOP_DIAMETER = 30;

  /** How far a loop reaches into its vertex, which parts its two ends. */
  private static final int LOOP_INSET = 6;

  private final Component component;
  private final List<Vertex> vertices;
  private final Map<Integer, Route> routes = new TreeMap<>();

  EdgeRouter(Component component, List<Vertex> vertices) {
    this.component = component;
    this.vertices = vertices;
  }

  /** The route of each edge, in the order of the edges. */
  List<Route> routes() {
    component.simpleEdges().forEach(this::routeParallels);
    for (int v = 0; v < vertices.size(); v++) {
      routeLoops(v);
    }
    return List.copyOf(routes.values());
  }

  /** How many vertices a route touches or grazes, beside those of its own edge. */
  static int verticesHit(Edge edge, Route route, List<Vertex> vertices) {
    int hit = 0;
    for (int v = 0; v < vertices.size(); v++) {
      hit += !edge.endsAt(v) && route.touches(vertices.get(v).box().grownBy(CLEARANCE)) ? 1 : 0;
    }
    return hit;
  }

  /** Fans out an edge and those parallel to it, with the least detour that hits fewest vertices. */
  private void routeParallels(Edge first) {
    List<Integer> parallels = component.edgesBetween(first.from(), first.to());
    Point from = vertices.get(first.from()).centre();
    Point across = from.directionTo(vertices.get(first.to()).centre()).quarterTurned();
    double spacing = Math.min(MOST_SPACING, spacing(parallels, across));
    int fewestHit = Integer.MAX_VALUE;
    for (int d = 0; d < DETOURS.length && fewestHit > 0; d++) {
      Map<Integer, Route> fan = new TreeMap<>();
      int hit = 0;
      for (int i = 0; i < parallels.size(); i++) {
        Edge edge = component.edges().get(parallels.get(i));
        double bulge = DETOURS[d] + (i - (parallels.size() - 1) / 2.0) * spacing;
        Route route = curve(edge, across.times(bulge));
        hit += verticesHit(edge, route, vertices);
        fan.put(parallels.get(i), route);
      }
      if (hit < fewestHit) {
        fewestHit = hit;
        routes.putAll(fan);
      }
    }
  }

  /** How far apart edges must be in a direction for their labels to stand side by side. */
  private double spacing(List<Integer> edges, Point direction) {
    double spacing = LEAST_SPACING;
    for (int e : edges) {
      Box label = component.edges().get(e).label().box();
      spacing = Math.max(spacing, label.extentAlong(direction) + 2 * CLEARANCE);
    }
    return spacing;
  }

  /** A parabola whose middle is {@code bulge} away from the straight line. */
  private Route curve(Edge edge, Point bulge) {
    Vertex from = vertices.get(edge.from());
    Vertex to = vertices.get(edge.to());
    int pieces = bulge.distanceTo(Point.ORIGIN) == 0 ? 1 : CURVE_PIECES;
    List<Point> line = new ArrayList<>();
    for (int i = 0; i <= pieces; i++) {
      double share = (double) i / pieces;
      Point straight = from.centre().partWayTo(to.centre(), share);
      line.add(straight.plus(bulge.times(4 * share * (1 - share))));
    }
    return Route.between(from, to, line);
  }

  private void routeLoops(int v) {
    List<Integer> loops = component.edgesBetween(v, v);
    if (loops.isEmpty()) {
      return;
    }
    Point best = Point.ORIGIN;
    double mostRoom = Double.NEGATIVE_INFINITY;
    for (int side = 0; side < LOOP_SIDES; side++) {
      Point outward = Point.atAngle(2 * Math.PI * side / LOOP_SIDES - Math.PI / 2);
      double radius = loopRadius(loops, loops.size() - 1, outward);
      double room = roomAround(loopStart(v, outward).plus(outward.times(radius)), v) - radius;
      if (room > mostRoom) {
        mostRoom = room;
        best = outward;
      }
    }
    for (int i = 0; i < loops.size(); i++) {
      routes.put(loops.get(i), loop(v, best, loopRadius(loops, i, best)));
    }
  }

  private double loopRadius(List<Integer> loops, int nth, Point outward) {
    return (LOOP_DIAMETER + (nth + 0.5) * spacing(loops, outward)) / 2;
  }

  private Point loopStart(int v, Point outward) {
    Vertex vertex = vertices.get(v);
    Point outside = vertex.centre().plus(outward.times(vertex.box().extentAlong(outward)));
    return vertex.outlineBetween(vertex.centre(), outside).minus(outward.times(LOOP_INSET));
  }

  /** The distance to the nearest route, or vertex other than {@code own}, if one is near. */
  private double roomAround(Point point, int own) {
    double room = 4 * LOOP_DIAMETER;
    for (int v = 0; v < vertices.size(); v++) {
      if (v != own) {
        // A loop may rather cross an edge than touch a vertex.
        room = Math.min(room, vertices.get(v).distanceTo(point) - Vertex.RADIUS);
      }
    }
    for (Route route : routes.values()) {
      room = Math.min(room, route.distanceTo(point));
    }
    return room;
  }

  private Route loop(int v, Point outward, double radius) {
    Point centre = loopStart(v, outward).plus(outward.times(radius));
    List<Point> line = new ArrayList<>();
    for (int i = 0; i <= CURVE_PIECES; i++) {
      Point turn = Point.atAngle(2 * Math.PI * i / CURVE_PIECES).times(radius);
      line.add(
          centre.minus(outward.times(turn.x())).minus(outward.quarterTurned().times(turn.y())));
    }
    return Route.between(vertices.get(v), vertices.get(v), line);
  }
}
