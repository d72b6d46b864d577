package casestream.pages.sketch;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** An upright rectangle. */
public record Box(Point centre, double width, double height) {
  /** The smallest box that holds all the boxes, of which there is at least one. */
  static Box around(List<Box> boxes) {
    Rectangle2D all = boxes.get(0).rectangle();
    boxes.forEach(box -> all.add(box.rectangle()));
    return new Box(new Point(all.getCenterX(), all.getCenterY()), all.getWidth(), all.getHeight());
  }

  Box at(Point newCentre) {
    return new Box(newCentre, width, height);
  }

  Box grownBy(double margin) {
    return new Box(centre, width + 2 * margin, height + 2 * margin);
  }

  boolean overlaps(Box other) {
    return 2 * Math.abs(centre.x() - other.centre.x()) < width + other.width
        && 2 * Math.abs(centre.y() - other.centre.y()) < height + other.height;
  }

  boolean touches(Point from, Point to) {
    return rectangle().intersectsLine(from.x(), from.y(), to.x(), to.y());
  }

  /** The length of the box's shadow on a line with this direction. */
  double extentAlong(Point direction) {
    return Math.abs(direction.x()) * width + Math.abs(direction.y()) * height;
  }

  /** The top left corner. */
  public Point corner() {
    return centre.minus(new Point(width / 2, height / 2));
  }

  private Rectangle2D rectangle() {
    return new Rectangle2D.Double(corner().x(), corner().y(), width, height);
  }
}
