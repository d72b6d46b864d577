package casestream.pages.sketch;

/** The triangle that shows which way an edge goes. {@code direction} has length 1. */
public record Arrowhead(Point tip, Point direction) {
  static final int LENGTH = 10;

  private static final int HALF_WIDTH = 4;

  /** Roughly the room that it takes. */
  Box box() {
    return new Box(tip.minus(direction.times(LENGTH * 0.6)), LENGTH, LENGTH);
  }

  /** The data of an SVG path. */
  public String svg() {
    Point base = tip.minus(direction.times(LENGTH));
    Point side = direction.quarterTurned().times(HALF_WIDTH);
    return "M" + tip.svg() + "L" + base.plus(side).svg() + "L" + base.minus(side).svg() + "z";
  }
}
