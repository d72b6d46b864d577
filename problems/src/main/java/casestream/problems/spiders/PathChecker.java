package casestream.problems.spiders;

import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import java.io.IOException;
import java.util.Optional;

/**
 * Judges a printed path. It works from distances between centres alone, and shares no geometry with
 * the solver, so that one mistake cannot make both agree.
 */
final class PathChecker {
  private final Trip trip;
  private final OutputTokens output;
  private final int side;
  private final boolean[] visited;
  private int[] here = new int[3];
  private int[] before = new int[3];

  private PathChecker(Trip trip, OutputTokens output) {
    this.trip = trip;
    this.output = output;
    side = 2 * trip.n();
    visited = new boolean[6 * trip.n() * trip.n()];
  }

  static Optional<OutputFault> check(Trip trip, OutputTokens output) throws IOException {
    Optional<OutputFault> fault = output.expect(1, "a path always exists");
    return fault.isPresent() ? fault : new PathChecker(trip, output).checkCells();
  }

  private Optional<OutputFault> checkCells() throws IOException {
    for (int count = 1; count <= visited.length; count++) {
      int[] spare = before;
      before = here;
      here = spare;
      for (int axis = 0; axis < 3; axis++) {
        long coordinate = output.nextNumber();
        if (coordinate == OutputTokens.NO_NUMBER || coordinate > side) {
          return Optional.of(
              output.mismatch(
                  "a coordinate in 0..%s for cell %s of %s"
                      .formatted(side, count, visited.length)));
        }
        here[axis] = (int) coordinate;
      }
      Optional<String> expected = unmetExpectation(count);
      if (expected.isPresent()) {
        return Optional.of(output.fault(expected.get(), cell(here).toString()));
      }
    }
    return Optional.empty();
  }

  private Optional<String> unmetExpectation(int count) {
    int number = cellNumber();
    if (number < 0) {
      return Optional.of("the centre of a cell on the surface");
    }
    if (count == 1 && !cell(here).equals(trip.start())) {
      return Optional.of("the start, " + trip.start());
    }
    if (count > 1 && !sharesSide()) {
      return Optional.of("a neighbour of " + cell(before));
    }
    if (visited[number]) {
      return Optional.of("a cell not yet visited");
    }
    visited[number] = true;
    if (count == visited.length && !cell(here).equals(trip.end())) {
      return Optional.of("the end, " + trip.end());
    }
    return Optional.empty();
  }

  /** A number of its own for each cell; negative for a point that is no cell's centre. */
  private int cellNumber() {
    int face = -1;
    int withinFace = 0;
    for (int axis = 0; axis < 3; axis++) {
      if (here[axis] % 2 == 1) {
        withinFace = withinFace * trip.n() + here[axis] / 2;
      } else if (face < 0 && (here[axis] == 0 || here[axis] == side)) {
        face = 2 * axis + (here[axis] == 0 ? 0 : 1);
      } else {
        return -1;
      }
    }
    return face < 0 ? -1 : face * trip.n() * trip.n() + withinFace;
  }

  /**
   * Neighbours are 2 apart on one face, and the root of 2 apart across an edge. Opposite faces are
   * 2 apart too when n is 1, but there it is the even coordinate that differs.
   */
  private boolean sharesSide() {
    int squared = 0;
    boolean oddDiffers = false;
    for (int axis = 0; axis < 3; axis++) {
      int difference = here[axis] - before[axis];
      squared += difference * difference;
      oddDiffers |= difference != 0 && here[axis] % 2 == 1;
    }
    return squared == 2 || (squared == 4 && oddDiffers);
  }

  private static Cell cell(int[] point) {
    return new Cell(point[0], point[1], point[2]);
  }
}
