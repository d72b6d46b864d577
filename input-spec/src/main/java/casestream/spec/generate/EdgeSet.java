package casestream.spec.generate;

import casestream.spec.input.LongSet;

/** Builds the edges of a graph, on vertices whose numbers still show how it was built. */
final class EdgeSet {
  /** How the edges beyond a spanning tree are chosen. */
  enum Filling {
    RANDOM("random edges"),
    LOCAL("edges between near vertices"),
    CLIQUE("a clique");

    final String words;

    Filling(String words) {
      this.words = words;
    }
  }

  final int[] from;
  final int[] to;
  private final int vertices;
  private final Limits limits;
  private final Dice dice;
  private final LongSet present;
  private int size;

  /**
   * What the edges may be.
   *
   * @param backward whether an edge may lead to a lower vertex, and is then another edge
   */
  record Limits(boolean loops, boolean repeats, boolean backward) {}

  EdgeSet(int vertices, int edges, Limits limits, Dice dice) {
    from = new int[edges];
    to = new int[edges];
    this.vertices = vertices;
    this.limits = limits;
    this.dice = dice;
    present = new LongSet(edges);
  }

  boolean isFull() {
    return size == from.length;
  }

  /** Adds {@code wanted} of the edges of a spanning tree, chosen at random. */
  void addTree(TreeShape shape, int wanted) {
    int left = wanted;
    for (int vertex = 1; vertex < vertices && left > 0; vertex++) {
      if (dice.below(vertices - vertex) < left) {
        from[size] = shape.parentOf(vertex, vertices, dice);
        to[size++] = vertex;
        left--;
      }
    }
    for (int edge = 0; edge < size && !isFull(); edge++) {
      present.add(LongSet.edge(from[edge], to[edge], limits.backward));
    }
  }

  /** Adds the other edges. Those that the filling cannot find come from a clique. */
  void fill(Filling filling) {
    if (filling == Filling.RANDOM) {
      for (long tries = 3L * from.length + 20; tries > 0 && !isFull(); tries--) {
        offer(dice.below(vertices), dice.below(vertices));
      }
    }
    if (filling == Filling.LOCAL) {
      addLocal();
    }
    addClique();
    while (!isFull() && limits.repeats && (limits.loops || vertices > 1)) {
      offer(dice.below(vertices), dice.below(vertices));
    }
  }

  private void addLocal() {
    for (int distance = 1; distance < vertices && !isFull(); distance++) {
      for (int vertex = 0; vertex + distance < vertices && !isFull(); vertex++) {
        if (dice.percent(70)) {
          offer(vertex, vertex + distance);
        }
      }
    }
  }

  private void addClique() {
    for (int high = 1; high < vertices && !isFull(); high++) {
      for (int low = 0; low < high && !isFull(); low++) {
        offer(low, high);
        if (limits.backward) {
          offer(high, low);
        }
      }
    }
  }

  private void offer(int one, int other) {
    int start = limits.backward ? one : Math.min(one, other);
    int end = limits.backward ? other : Math.max(one, other);
    if (!isFull()
        && (limits.loops || start != end)
        && (limits.repeats || present.add(LongSet.edge(start, end, limits.backward)))) {
      from[size] = start;
      to[size++] = end;
    }
  }
}
