package casestream.problems.spiders;

/**
 * Finds a tour for any n and any two cells, in time linear in the number of cells: it shrinks the
 * cube to a box of at most 78 cells, solves that, and stretches the path back.
 */
final class TourPlanner {
  private TourPlanner() {}

  static Tour plan(Trip trip) {
    int n = trip.n();
    int[] start = layersOf(trip.start(), n);
    int[] end = layersOf(trip.end(), n);
    Cuts[] cuts = new Cuts[3];
    int smallStart = 0;
    int smallEnd = 0;
    for (int axis = 0; axis < 3; axis++) {
      cuts[axis] = new Cuts(axis, n, start[axis], end[axis]);
      smallStart += cuts[axis].shrunken(start[axis]) * Box.unit(axis);
      smallEnd += cuts[axis].shrunken(end[axis]) * Box.unit(axis);
    }
    Box box = new Box(cuts[0].ringsLeft(), cuts[1].ringsLeft(), cuts[2].ringsLeft());
    int[] path = SmallBoxes.path(box, smallStart, smallEnd);
    for (int axis = 0; axis < 3; axis++) {
      path = cuts[axis].undo(box, path);
      box = box.withRings(axis, n);
    }
    return new Tour(n, trip.start(), moves(path, box.faceAxis(path[0]), n));
  }

  private static int[] layersOf(Cell cell, int n) {
    int[] layers = {cell.x(), cell.y(), cell.z()};
    for (int axis = 0; axis < 3; axis++) {
      layers[axis] = layers[axis] == 2 * n ? n + 1 : (layers[axis] + 1) / 2;
    }
    return layers;
  }

  private static byte[] moves(int[] path, int firstFace, int n) {
    byte[] moves = new byte[Tour.moveBytes(n)];
    int face = firstFace;
    int faceBits = Box.mask(face);
    int secondAxisBits = Box.mask(Tour.axisOfMove(face, 2));
    for (int index = 0; index < path.length - 1; index++) {
      int from = path[index];
      int to = path[index + 1];
      // Apart from the face's own axis, just one layer changes. Sign bits tell which, and how.
      int high = -((from ^ to) & secondAxisBits) >>> 31;
      int low = ((to & ~faceBits) - (from & ~faceBits)) >>> 31;
      moves[index >> 2] |= (byte) ((2 * high + low) << (2 * (index & 3)));
      if (((from ^ to) & faceBits) != 0) {
        face = Tour.axisOfMove(face, 2 * high);
        faceBits = Box.mask(face);
        secondAxisBits = Box.mask(Tour.axisOfMove(face, 2));
      }
    }
    return moves;
  }
}
