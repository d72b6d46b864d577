package casestream.pages.sketch;

import casestream.pages.sketch.Component.Edge;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Finds places for the vertices of a component, in units of about one edge. A dense component
 * stands on a circle. In any other, distances in the plane follow those in the graph, and vertices
 * are then nudged off each other and off foreign edges.
 */
final class Placement {
  private static final int STARTS = 8;
  private static final int RELAXING_ROUNDS = 120;
  private static final int NUDGING_ROUNDS = 400;
  private static final double VERTEX_ROOM = 0.8;
  private static final double EDGE_ROOM = 0.42;
  private static final double CROWDING_COST = 30;
  private static final double CROSSING_COST = 0.4;

  private final int size;
  private final int[][] distances;
  private final List<Edge> edges;

  /** The seed is fixed, so that a graph always gets the same picture. */
  private final Random random = new Random(1);

  private Placement(Component component) {
    size = component.size();
    distances = component.distances();
    edges = component.simpleEdges();
  }

  /** The place of each vertex. The places spread at least as far in x as in y. */
  static List<Point> of(Component component) {
    Placement placement = new Placement(component);
    return List.of(placement.isDense() ? placement.onCircle() : placement.byDistances());
  }

  /** Whether more than half of all pairs are neighbours, with two edges a vertex or more. */
  private boolean isDense() {
    return 4 * edges.size() > size * (size - 1) && edges.size() >= 2 * size;
  }

  private Point[] onCircle() {
    double step = 2 * Math.PI / size;
    // The chord between a vertex's two neighbours is the edge that comes nearest to it.
    double radius = Math.max(1.2, EDGE_ROOM * 0.75 / (1 - StrictMath.cos(step)));
    Point[] places = new Point[size];
    Arrays.setAll(places, v -> Point.atAngle(v * step - Math.PI / 2).times(radius));
    return places;
  }

  private Point[] byDistances() {
    Point[] best = relaxed();
    for (int start = 1; start < STARTS; start++) {
      Point[] places = relaxed();
      if (totalCost(places) < totalCost(best)) {
        best = places;
      }
    }
    nudge(best);
    return laidFlat(best);
  }

  /** Stress majorization from a random start: each vertex moves to where the others want it. */
  private Point[] relaxed() {
    Point[] places = new Point[size];
    Arrays.setAll(places, v -> randomStep(size));
    for (int round = 0; round < RELAXING_ROUNDS && size > 1; round++) {
      for (int v = 0; v < size; v++) {
        Point sum = Point.ORIGIN;
        double weights = 0;
        for (int other = 0; other < size; other++) {
          if (other != v) {
            double distance = distances[v][other];
            Point wanted = places[other].plus(places[other].directionTo(places[v]).times(distance));
            sum = sum.plus(wanted.times(1 / (distance * distance)));
            weights += 1 / (distance * distance);
          }
        }
        places[v] = sum.times(1 / weights);
      }
    }
    return places;
  }

  /** Tries ever smaller random moves, and keeps those that lower the cost. */
  private void nudge(Point[] places) {
    for (int round = 0; round < NUDGING_ROUNDS; round++) {
      double reach = 0.02 + 1.5 * (NUDGING_ROUNDS - round) / NUDGING_ROUNDS;
      for (int v = 0; v < size; v++) {
        Point old = places[v];
        double before = cost(places, v);
        places[v] = old.plus(randomStep(reach));
        if (cost(places, v) >= before) {
          places[v] = old;
        }
      }
    }
  }

  private Point randomStep(double reach) {
    return Point.atAngle(2 * Math.PI * random.nextDouble()).times(reach * random.nextDouble());
  }

  private double totalCost(Point[] places) {
    double total = 0;
    for (int v = 0; v < size; v++) {
      total += cost(places, v);
    }
    return total;
  }

  /** All the cost that depends on where one vertex is. */
  private double cost(Point[] places, int v) {
    double cost = 0;
    for (int other = 0; other < size; other++) {
      if (other != v) {
        double apart = places[v].distanceTo(places[other]);
        double error = apart / distances[v][other] - 1;
        cost += error * error + crowding(apart, VERTEX_ROOM);
      }
    }
    for (Edge edge : edges) {
      cost += edge.endsAt(v) ? edgeCost(places, edge) : crowding(lineOf(places, edge), places[v]);
    }
    return cost;
  }

  private double edgeCost(Point[] places, Edge edge) {
    Line2D line = lineOf(places, edge);
    double cost = 0;
    for (int v = 0; v < size; v++) {
      cost += edge.endsAt(v) ? 0 : crowding(line, places[v]);
    }
    for (Edge other : edges) {
      boolean adjacent = other.endsAt(edge.from()) || other.endsAt(edge.to());
      cost += !adjacent && line.intersectsLine(lineOf(places, other)) ? CROSSING_COST : 0;
    }
    return cost;
  }

  private static Line2D lineOf(Point[] places, Edge edge) {
    Point from = places[edge.from()];
    Point to = places[edge.to()];
    return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
  }

  private static double crowding(Line2D edge, Point vertex) {
    return crowding(edge.ptSegDist(vertex.x(), vertex.y()), EDGE_ROOM);
  }

  private static double crowding(double apart, double room) {
    double lack = Math.max(0, 1 - apart / room);
    return CROWDING_COST * lack * lack;
  }

  /** Turns the places so that the two that are furthest apart are level, the lower vertex left. */
  private static Point[] laidFlat(Point[] places) {
    Point along = new Point(1, 0);
    double longest = 0;
    for (int a = 0; a < places.length; a++) {
      for (int b = a + 1; b < places.length; b++) {
        if (places[a].distanceTo(places[b]) > longest) {
          longest = places[a].distanceTo(places[b]);
          along = places[a].directionTo(places[b]);
        }
      }
    }
    Point across = along.quarterTurned();
    Point[] turned = new Point[places.length];
    for (int v = 0; v < places.length; v++) {
      turned[v] = new Point(places[v].dot(along), places[v].dot(across));
    }
    return turned;
  }
}
