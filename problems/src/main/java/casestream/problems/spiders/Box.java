package casestream.problems.spiders;

/**
 * The surface of a box, with a given number of rings of cells along each axis.
 *
 * <p>Along an axis, layer 0 and the layer after the last ring are the end faces. A cell is its
 * three layers packed into an int, and exactly one of them is an end face.
 */
final class Box {
  private static final int BITS = 10;

  /** The ring counts, packed as a cell's layers are. */
  private final int rings;

  Box(int x, int y, int z) {
    this(unit(0) * x + unit(1) * y + unit(2) * z);
  }

  private Box(int rings) {
    this.rings = rings;
  }

  /** What one layer along the axis adds to a cell. */
  static int unit(int axis) {
    return 1 << (BITS * axis);
  }

  /** The bits of a cell that hold its layer along the axis. */
  static int mask(int axis) {
    return ((1 << BITS) - 1) << (BITS * axis);
  }

  static int layer(int cell, int axis) {
    return (cell >> (BITS * axis)) & ((1 << BITS) - 1);
  }

  int rings(int axis) {
    return layer(rings, axis);
  }

  int cells() {
    return 2 * (rings(0) * rings(1) + rings(1) * rings(2) + rings(2) * rings(0));
  }

  Box withRings(int axis, int count) {
    return new Box((rings & ~mask(axis)) + count * unit(axis));
  }

  /** The axis that is fixed on the cell's face. */
  int faceAxis(int cell) {
    return isEnd(cell, 0) ? 0 : isEnd(cell, 1) ? 1 : 2;
  }

  /** The cell that a move, as {@link Tour} numbers them, leads to. */
  int neighbour(int cell, int move) {
    int face = faceAxis(cell);
    int axis = Tour.axisOfMove(face, move);
    int reached = (move & 1) == 0 ? cell + unit(axis) : cell - unit(axis);
    if (isEnd(reached, axis)) {
      reached += layer(cell, face) == 0 ? unit(face) : -unit(face);
    }
    return reached;
  }

  private boolean isEnd(int cell, int axis) {
    return layer(cell, axis) == 0 || layer(cell, axis) == rings(axis) + 1;
  }
}
