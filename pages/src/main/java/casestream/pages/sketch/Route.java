package casestream.pages.sketch;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The line of an edge, from its tail to its head. A curve is many short straight pieces. */
public record Route(List<Point> points) {
  /** The part of a line that lies between the outlines of the vertices in which it has its ends. */
  static Route between(Vertex from, Vertex to, List<Point> line) {
    int first = 1;
    while (first < line.size() - 1 && from.distanceTo(line.get(first)) < 0) {
      first++;
    }
    int last = line.size() - 2;
    while (last >= first && to.distanceTo(line.get(last)) < 0) {
      last--;
    }
    List<Point> points = new ArrayList<>();
    points.add(from.outlineBetween(line.get(first - 1), line.get(first)));
    points.addAll(line.subList(first, last + 1));
    points.add(to.outlineBetween(line.get(last + 1), line.get(last)));
    return new Route(points);
  }

  double length() {
    double length = 0;
    for (int i = 1; i < points.size(); i++) {
      length += points.get(i - 1).distanceTo(points.get(i));
    }
    return length;
  }

  /** The point that is this far along the route, or the nearer end if there is none. */
  Point at(double distance) {
    double left = Math.max(0, distance);
    for (int i = 1; i < points.size(); i++) {
      double piece = points.get(i - 1).distanceTo(points.get(i));
      if (left < piece) {
        return points.get(i - 1).partWayTo(points.get(i), left / piece);
      }
      left -= piece;
    }
    return points.get(points.size() - 1);
  }

  boolean touches(Box box) {
    for (int i = 1; i < points.size(); i++) {
      if (box.touches(points.get(i - 1), points.get(i))) {
        return true;
      }
    }
    return false;
  }

  double distanceTo(Point point) {
    double least = Double.MAX_VALUE;
    for (int i = 1; i < points.size(); i++) {
      Point a = points.get(i - 1);
      Point b = points.get(i);
      least = Math.min(least, Line2D.ptSegDist(a.x(), a.y(), b.x(), b.y(), point.x(), point.y()));
    }
    return least;
  }

  /** The data of an SVG path. */
  public String svg() {
    return points.stream().map(Point::svg).collect(Collectors.joining("L", "M", ""));
  }
}
