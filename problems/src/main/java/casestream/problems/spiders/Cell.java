package casestream.problems.spiders;

/** A cell's centre in the judge's coordinates: one is 0 or 2n, and the other two are odd. */
public record Cell(int x, int y, int z) {
  /** The coordinate on axis 0, 1 or 2. */
  int along(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  /** As the judge writes it. */
  @Override
  public String toString() {
    return x + " " + y + " " + z;
  }
}
