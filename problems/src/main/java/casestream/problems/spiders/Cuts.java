package casestream.problems.spiders;

/**
 * The rings taken out of a cube along one axis: from each gap between the endpoints' layers and the
 * end faces, as many pairs as it has. At most five rings are left.
 */
final class Cuts {
  private static final int MOST_LAYERS = 7;

  private final int axis;

  /** The cube's layer for each layer of the shrunken box. Where they jump, rings were cut. */
  private final int[] original = new int[MOST_LAYERS];

  private int layers = 1;

  Cuts(int axis, int n, int startLayer, int endLayer) {
    this.axis = axis;
    int[] marks = {Math.min(startLayer, endLayer), Math.max(startLayer, endLayer), n + 1};
    for (int mark : marks) {
      int between = mark - original[layers - 1] - 1;
      // A box needs a ring on every axis, so a gap that holds them all keeps one or two.
      int kept = between == n ? 2 - n % 2 : between % 2;
      // A repeated mark has -1 between, and adds nothing.
      for (int layer = mark - kept; layer <= mark; layer++) {
        original[layers++] = layer;
      }
    }
  }

  int ringsLeft() {
    return layers - 2;
  }

  /** Where one of the endpoints' layers lies in the shrunken box. */
  int shrunken(int layer) {
    int index = 0;
    while (original[index] != layer) {
      index++;
    }
    return index;
  }

  /**
   * Puts the rings back: turns a path over {@code box} into one over the longer box.
   *
   * <p>A path over all cells crosses each cut at least once, and never twice at one position of the
   * ring. Each crossing takes the positions up to the next one, and sweeps that strip back and
   * forth, once in each new ring. An even number of sweeps ends where the first began.
   */
  int[] undo(Box box, int[] path) {
    int[] longer = new int[box.withRings(axis, original[layers - 1] - 1).cells()];
    Ring ring = new Ring(box, axis);
    boolean[][] crossed = crossings(ring, path);
    int[] ringCells = ring.cellsTwice();
    int written = 0;
    int from = Box.layer(path[0], axis);
    for (int index = 0; index < path.length; index++) {
      int to = Box.layer(path[index], axis);
      if (to != from) {
        boolean[] taken = crossed[Math.min(from, to)];
        int first = position(ring, path[index - 1], path[index]);
        int last = first;
        while (!taken[last + 1]) {
          last++;
        }
        int step = to - from;
        for (int layer = original[from] + step; layer != original[to]; layer += 2 * step) {
          written = sweepTwice(ringCells, first, last, layer, step, longer, written);
        }
        from = to;
      }
      longer[written++] = path[index] + (original[to] - to) * Box.unit(axis);
    }
    return longer;
  }

  /** Above each layer, the positions where the path leaves it; twice over, as the ring's cells. */
  private boolean[][] crossings(Ring ring, int[] path) {
    boolean[][] crossed = new boolean[layers - 1][2 * ring.length()];
    for (int index = 1; index < path.length; index++) {
      int from = Box.layer(path[index - 1], axis);
      int to = Box.layer(path[index], axis);
      if (from != to) {
        int position = position(ring, path[index - 1], path[index]);
        crossed[Math.min(from, to)][position] = true;
        crossed[Math.min(from, to)][position + ring.length()] = true;
      }
    }
    return crossed;
  }

  /** A cell of an end face has no position, so the other cell of the step gives it. */
  private int position(Ring ring, int from, int to) {
    int layer = Box.layer(from, axis);
    return ring.position(layer == 0 || layer == layers - 1 ? to : from);
  }

  /** Goes along a strip in one ring, and back in the next. Returns how much is then written. */
  private int sweepTwice(
      int[] ringCells, int first, int last, int layer, int step, int[] path, int written) {
    int width = last - first + 1;
    int there = layer * Box.unit(axis);
    int back = (layer + step) * Box.unit(axis);
    for (int offset = 0; offset < width; offset++) {
      int cell = ringCells[first + offset];
      path[written + offset] = cell + there;
      path[written + 2 * width - 1 - offset] = cell + back;
    }
    return written + 2 * width;
  }
}
