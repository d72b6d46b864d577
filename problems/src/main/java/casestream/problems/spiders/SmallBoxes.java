package casestream.problems.spiders;

import casestream.problems.api.SeededRandom;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Paths over shrunken boxes, by Pósa's rotations. Every cube shrinks to one of a few thousand boxes
 * with endpoints, which bounds the table; the tests solve them all, which shows that the search
 * ends.
 */
final class SmallBoxes {
  private static final Map<Long, int[]> SOLVED = new ConcurrentHashMap<>();
  private static final int MOVES = 4;

  private SmallBoxes() {}

  /** The cells in order. The array is shared, and must not be changed. */
  static int[] path(Box box, int start, int end) {
    long key = 0;
    for (int axis = 0; axis < 3; axis++) {
      // At most five rings are left on an axis, so each of these is an octal digit.
      key = key * 512 + box.rings(axis) * 64L + Box.layer(start, axis) * 8L + Box.layer(end, axis);
    }
    int[] path = SOLVED.get(key);
    if (path == null) {
      path = search(box, start, end);
      SOLVED.put(key, path);
    }
    return path;
  }

  /** Grows a path that keeps off the end cell until that is the only one left, and next to it. */
  private static int[] search(Box box, int start, int end) {
    SeededRandom random = new SeededRandom(0);
    int[] path = new int[box.cells()];
    path[0] = start;
    int length = 1;
    while (length < path.length) {
      int tip = path[length - 1];
      boolean onlyEndLeft = length == path.length - 1;
      int firstMove = random.below(MOVES);
      int grown = length;
      for (int turn = 0; turn < MOVES && grown == length; turn++) {
        int next = box.neighbour(tip, (firstMove + turn) % MOVES);
        if ((next == end) == onlyEndLeft && indexOf(next, path, length) < 0) {
          path[grown++] = next;
        }
      }
      if (grown == length) {
        rotate(path, length, indexOf(box.neighbour(tip, firstMove), path, length));
      }
      length = grown;
    }
    return path;
  }

  /**
   * Joins the tip to its neighbour at the pivot, so that the cell after the pivot is the new tip.
   */
  private static void rotate(int[] path, int length, int pivot) {
    if (pivot < 0) {
      return;
    }
    for (int low = pivot + 1, high = length - 1; low < high; low++, high--) {
      int cell = path[low];
      path[low] = path[high];
      path[high] = cell;
    }
  }

  private static int indexOf(int cell, int[] path, int length) {
    int index = length - 1;
    while (index >= 0 && path[index] != cell) {
      index--;
    }
    return index;
  }
}
