package casestream.problems.spiders;

/**
 * An even number of rings, taken out of a box just above one layer.
 *
 * @param axis the axis that the rings circle
 * @param layer the layer below them, as the shrunken box numbers it
 * @param rings how many were taken
 */
record Cut(int axis, int layer, int rings) {
  /**
   * Puts the rings back: turns a path over {@code box} into one over the longer box.
   *
   * <p>A path over all cells crosses the cut at least once, and never twice at one position of the
   * ring. Each crossing takes the positions up to the next one, and sweeps that strip back and
   * forth, once in each new ring. An even number of sweeps ends where the first began.
   */
  void undo(Box box, int[] path, int[] longer) {
    Ring ring = new Ring(box, axis);
    int cells = box.cells();
    boolean[] crossed = new boolean[ring.length()];
    for (int index = 1; index < cells; index++) {
      if (isAbove(path[index - 1]) != isAbove(path[index])) {
        crossed[crossing(ring, path[index - 1], path[index])] = true;
      }
    }
    int[] ringCells = ring.cellsTwice();
    int lift = rings * Box.unit(axis);
    int written = 0;
    for (int index = 0; index < cells; index++) {
      boolean above = isAbove(path[index]);
      if (index > 0 && above != isAbove(path[index - 1])) {
        int first = crossing(ring, path[index - 1], path[index]);
        int last = first;
        while (!crossed[(last + 1) % crossed.length]) {
          last++;
        }
        written = sweep(ringCells, first, last, above, longer, written);
      }
      longer[written++] = above ? path[index] + lift : path[index];
    }
  }

  private boolean isAbove(int cell) {
    return Box.layer(cell, axis) > layer;
  }

  /** A cell of an end face has no position, so the other cell of the step gives it. */
  private int crossing(Ring ring, int from, int to) {
    boolean useUpper = layer == 0;
    return ring.position(isAbove(from) == useUpper ? from : to);
  }

  private int sweep(int[] ringCells, int first, int last, boolean upwards, int[] path, int from) {
    int written = from;
    for (int pass = 0; pass < rings; pass++) {
      int offset = (upwards ? layer + 1 + pass : layer + rings - pass) * Box.unit(axis);
      if (pass % 2 == 0) {
        for (int position = first; position <= last; position++) {
          path[written++] = ringCells[position] + offset;
        }
      } else {
        for (int position = last; position >= first; position--) {
          path[written++] = ringCells[position] + offset;
        }
      }
    }
    return written;
  }
}
