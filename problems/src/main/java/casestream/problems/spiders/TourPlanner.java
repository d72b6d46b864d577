package casestream.problems.spiders;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds a tour for any n and any two cells, in time linear in the number of cells: it shrinks the
 * cube to a box of at most 78 cells, solves that, and stretches the path back.
 */
final class TourPlanner {
  private final Trip trip;

  /**
   * Along each axis from the lowest up, so that undoing the last leaves the others' layers valid.
   */
  private final List<Cut> cuts = new ArrayList<>();

  private int smallStart;
  private int smallEnd;

  private TourPlanner(Trip trip) {
    this.trip = trip;
  }

  static Tour plan(Trip trip) {
    return new TourPlanner(trip).plan();
  }

  private Tour plan() {
    Cell start = trip.start();
    Cell end = trip.end();
    Box box =
        new Box(
            shrink(0, start.x(), end.x()),
            shrink(1, start.y(), end.y()),
            shrink(2, start.z(), end.z()));
    int[] small = SmallBoxes.path(box, smallStart, smallEnd);
    int[] path = new int[6 * trip.n() * trip.n()];
    int[] spare = new int[path.length];
    System.arraycopy(small, 0, path, 0, small.length);
    for (int index = cuts.size() - 1; index >= 0; index--) {
      Cut cut = cuts.get(index);
      int[] longer = spare;
      cut.undo(box, path, longer);
      box = box.stretched(cut.axis(), cut.rings());
      spare = path;
      path = longer;
    }
    return new Tour(trip.n(), start, moves(path, box.faceAxis(path[0])));
  }

  /** Cuts pairs of rings from between the endpoints and the end faces. Returns the rings left. */
  private int shrink(int axis, int startCoordinate, int endCoordinate) {
    int n = trip.n();
    int start = layerOf(startCoordinate);
    int end = layerOf(endCoordinate);
    int[] marks = {0, Math.min(start, end), Math.max(start, end), n + 1};
    int removed = 0;
    int startShift = 0;
    int endShift = 0;
    for (int gap = 0; gap < 3; gap++) {
      int between = marks[gap + 1] - marks[gap] - 1;
      // A box needs a ring on every axis, so a gap that holds them all keeps one or two.
      int taken = (between == n ? n - 1 : between) / 2 * 2;
      if (taken > 0) {
        cuts.add(new Cut(axis, marks[gap] - removed, taken));
        removed += taken;
        startShift += start > marks[gap] ? taken : 0;
        endShift += end > marks[gap] ? taken : 0;
      }
    }
    smallStart += (start - startShift) * Box.unit(axis);
    smallEnd += (end - endShift) * Box.unit(axis);
    return n - removed;
  }

  private int layerOf(int coordinate) {
    return coordinate == 2 * trip.n() ? trip.n() + 1 : (coordinate + 1) / 2;
  }

  private byte[] moves(int[] path, int firstFace) {
    byte[] moves = new byte[Tour.moveBytes(trip.n())];
    int face = firstFace;
    for (int index = 0; index < path.length - 1; index++) {
      int from = path[index];
      int to = path[index + 1];
      int move = Box.layer(from ^ to, Tour.axisOfMove(face, 0)) != 0 ? 0 : 2;
      int axis = Tour.axisOfMove(face, move);
      move |= (Box.layer(to, axis) - Box.layer(from, axis)) >>> 31;
      moves[index >> 2] |= (byte) (move << (2 * (index & 3)));
      if (Box.layer(from ^ to, face) != 0) {
        face = axis;
      }
    }
    return moves;
  }
}
