package casestream.pages.cube;

import casestream.problems.spiders.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cube unfolded into a cross, four faces wide and three high, and seen from outside. Its units
 * are the judge's, so a cell is 2 wide.
 */
public record CubeNet(int n) {
  /** A place on the net, from its top left. */
  public record Point(int x, int y) {
    Point minus(Point other) {
      return new Point(x - other.x, y - other.y);
    }

    @Override
    public String toString() {
      return x + " " + y;
    }
  }

  /** An axis of the cube, and whether its coordinate is taken from the far end. */
  public record Axis(int index, boolean far) {
    int of(Cell cell) {
      return index == 0 ? cell.x() : index == 1 ? cell.y() : cell.z();
    }
  }

  /** A face: where it lies on the net, which coordinate is fixed, and which run right and down. */
  public record Face(int column, int row, Axis fixed, Axis right, Axis down) {}

  private static final Axis X = new Axis(0, false);
  private static final Axis Y = new Axis(1, false);
  private static final Axis Z = new Axis(2, false);
  private static final Axis FAR_X = new Axis(0, true);
  private static final Axis FAR_Y = new Axis(1, true);
  private static final Axis FAR_Z = new Axis(2, true);

  public static final List<Face> FACES =
      List.of(
          new Face(1, 0, FAR_Z, X, FAR_Y),
          new Face(0, 1, X, FAR_Y, FAR_Z),
          new Face(1, 1, Y, X, FAR_Z),
          new Face(2, 1, FAR_X, Y, FAR_Z),
          new Face(3, 1, FAR_Y, FAR_X, FAR_Z),
          new Face(1, 2, Z, X, Y));

  int side() {
    return 2 * n;
  }

  public int cells() {
    return 6 * n * n;
  }

  /** Null unless the point is a cell's centre. No coordinate may lie outside the cube. */
  @Nullable Face faceOf(Cell cell) {
    for (Face face : FACES) {
      if (along(face.fixed, cell) == 0
          && face.right.of(cell) % 2 == 1
          && face.down.of(cell) % 2 == 1) {
        return face;
      }
    }
    return null;
  }

  /** The centre of a cell on the surface. */
  public Point place(Cell cell) {
    return place(cell, cell);
  }

  /** Where a move to a neighbour leaves the cell {@code from}. */
  Point border(Cell from, Cell to) {
    return place(
        from,
        new Cell(halfway(from.x(), to.x()), halfway(from.y(), to.y()), halfway(from.z(), to.z())));
  }

  /** Whether two cells on the surface share a side. */
  boolean adjoin(Cell a, Cell b) {
    int distance = Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.z() - b.z());
    // Opposite faces are 2 apart when n is 1.
    return distance == 2 && (n > 1 || a.x() % 2 != b.x() % 2 || a.y() % 2 != b.y() % 2);
  }

  /** A number of its own for each cell, which rises by one from a cell to the next on its right. */
  int index(Point centre) {
    return centre.y / 2 * 4 * n + centre.x / 2;
  }

  /** The cell in a row and a column of a face, both from 0. */
  Cell cell(Face face, int row, int column) {
    int[] point = new int[3];
    point[face.fixed.index] = measured(face.fixed, 0);
    point[face.right.index] = measured(face.right, 2 * column + 1);
    point[face.down.index] = measured(face.down, 2 * row + 1);
    return new Cell(point[0], point[1], point[2]);
  }

  /** Such as {@code x = 0}. */
  public String name(Face face) {
    return "xyz".charAt(face.fixed.index) + " = " + measured(face.fixed, 0);
  }

  private Point place(Cell onFace, Cell point) {
    Face face = faceOf(onFace);
    if (face == null) {
      throw new IllegalArgumentException(onFace + " is no cell");
    }
    return new Point(
        face.column * side() + along(face.right, point),
        face.row * side() + along(face.down, point));
  }

  /** Across an edge of the cube, the shared side lies in the planes of both faces. */
  private static int halfway(int a, int b) {
    return a % 2 == 0 ? a : b % 2 == 0 ? b : (a + b) / 2;
  }

  private int along(Axis axis, Cell cell) {
    return measured(axis, axis.of(cell));
  }

  private int measured(Axis axis, int coordinate) {
    return axis.far ? side() - coordinate : coordinate;
  }
}
