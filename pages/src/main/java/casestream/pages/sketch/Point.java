package casestream.pages.sketch;

import java.util.Locale;

/** A place in a drawing, or the step from one place to another. The y axis points down. */
public record Point(double x, double y) {
  static final Point ORIGIN = new Point(0, 0);

  /** The step of length 1 at an angle. StrictMath gives the same drawing on every machine. */
  static Point atAngle(double radians) {
    return new Point(StrictMath.cos(radians), StrictMath.sin(radians));
  }

  Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  double dot(Point other) {
    return x * other.x + y * other.y;
  }

  Point partWayTo(Point other, double share) {
    return plus(other.minus(this).times(share));
  }

  double distanceTo(Point other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  /** The step of length 1 towards {@code other}; to the right if the points are the same. */
  Point directionTo(Point other) {
    double distance = distanceTo(other);
    return distance == 0 ? new Point(1, 0) : other.minus(this).times(1 / distance);
  }

  Point quarterTurned() {
    return new Point(-y, x);
  }

  /** The two coordinates as SVG takes them. */
  public String svg() {
    return String.format(Locale.ROOT, "%.1f %.1f", x, y);
  }
}
