package casestream.pages.sketch;

/** A vertex as it is drawn: a circle with its number, or a rounded box if it has a label too. */
public record Vertex(int number, Label label, Box box) {
  public static final int RADIUS = 14;

  /** A vertex at the origin, as large as its text needs. */
  static Vertex of(int number, Label label) {
    double text = Math.max(String.valueOf(number).length() * Label.CHAR_WIDTH, label.box().width());
    double width = Math.max(2 * RADIUS, text + 10);
    return new Vertex(
        number, label, new Box(Point.ORIGIN, width, 2 * RADIUS + label.box().height()));
  }

  Vertex at(Point centre) {
    return new Vertex(number, label, box.at(centre));
  }

  Point centre() {
    return box.centre();
  }

  /** How far a point is from the outline, or a negative number if it is inside. */
  double distanceTo(Point point) {
    double x = Math.abs(point.x() - centre().x()) - (box.width() / 2 - RADIUS);
    double y = Math.abs(point.y() - centre().y()) - (box.height() / 2 - RADIUS);
    return new Point(Math.max(x, 0), Math.max(y, 0)).distanceTo(Point.ORIGIN) - RADIUS;
  }

  /** Where the line from a point inside to a point outside crosses the outline. */
  Point outlineBetween(Point inside, Point outside) {
    for (int halving = 0; halving < 16; halving++) {
      Point middle = inside.partWayTo(outside, 0.5);
      if (distanceTo(middle) < 0) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return outside;
  }

  public Point numberPlace() {
    return centre().minus(new Point(0, label.box().height() / 2));
  }

  public Point labelPlace() {
    return centre().plus(new Point(0, Label.LINE_HEIGHT / 2.0));
  }
}
