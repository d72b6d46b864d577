package casestream.spec.input;

import java.util.Arrays;

/** Disjoint sets of the numbers from 0 up. Each starts as a set of its own. */
public final class Components {
  /** One more than each number's parent, so that a new entry of 0 is a root. */
  private int[] parents = new int[16];

  /** The number that stands for a member's set. */
  public int of(int member) {
    if (member >= parents.length) {
      parents = Arrays.copyOf(parents, 2 * member);
    }
    int root = member;
    while (parents[root] != 0) {
      int parent = parents[root] - 1;
      parents[root] = parents[parent] == 0 ? parent + 1 : parents[parent];
      root = parents[root] - 1;
    }
    return root;
  }

  /** Merges the first set into the second, and says whether they were two. */
  public boolean join(int one, int other) {
    int first = of(one);
    int second = of(other);
    if (first != second) {
      parents[first] = second + 1;
    }
    return first != second;
  }
}
