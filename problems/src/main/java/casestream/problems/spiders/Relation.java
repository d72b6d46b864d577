package casestream.problems.spiders;

/**
 * How a trip's endpoints lie, which is what the special cases of a solution turn on.
 *
 * @param faces how their faces lie to each other
 * @param neighbours whether they share a side, on one face or across an edge
 * @param startEdges how many of the cube's edges the start touches: two at a corner
 * @param endEdges the same for the end
 */
record Relation(Faces faces, boolean neighbours, int startEdges, int endEdges) {
  enum Faces {
    SAME,
    ADJACENT,
    OPPOSITE
  }

  static Relation of(Trip trip) {
    Faces faces = Faces.ADJACENT;
    int distance = 0;
    for (int axis = 0; axis < 3; axis++) {
      int start = trip.start().along(axis);
      int end = trip.end().along(axis);
      distance += Math.abs(start - end);
      if (start % 2 == 0 && end % 2 == 0) {
        faces = start == end ? Faces.SAME : Faces.OPPOSITE;
      }
    }
    boolean neighbours = distance == 2 && faces != Faces.OPPOSITE;
    return new Relation(
        faces, neighbours, edges(trip.start(), trip.n()), edges(trip.end(), trip.n()));
  }

  /** An endpoint may come to touch more edges, since for n = 2 every cell is at a corner. */
  boolean isKeptBy(Trip trip) {
    Relation other = of(trip);
    return other.faces == faces
        && other.neighbours == neighbours
        && other.startEdges >= startEdges
        && other.endEdges >= endEdges;
  }

  private static int edges(Cell cell, int n) {
    int edges = 0;
    for (int axis = 0; axis < 3; axis++) {
      if (cell.along(axis) == 1 || cell.along(axis) == 2 * n - 1) {
        edges++;
      }
    }
    return edges;
  }
}
