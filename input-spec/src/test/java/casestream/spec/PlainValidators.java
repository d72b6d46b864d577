package casestream.spec;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A validator for each problem in examples/specs. They read like the statements and share no code
 * with the spec language, so they can check the inputs that it generates.
 */
final class PlainValidators {
  /** By folder name. A validator throws {@link IllegalArgumentException} on an illegal input. */
  static final Map<String, Consumer<StrictReader>> BY_PROBLEM =
      Map.ofEntries(
          Map.entry("coldest-sensor", PlainValidators::coldestSensor),
          Map.entry("diagonal-stars", PlainValidators::diagonalStars),
          Map.entry("fair-cut", PlainValidators::fairCut),
          Map.entry("fastest-routes", PlainValidators::fastestRoutes),
          Map.entry("free-seats", PlainValidators::freeSeats),
          Map.entry("longest-path", PlainValidators::longestPath),
          Map.entry("prefix-pairs", PlainValidators::prefixPairs),
          Map.entry("record-prices", PlainValidators::recordPrices),
          Map.entry("ribbon-overlap", PlainValidators::ribbonOverlap),
          Map.entry("shelf-swaps", PlainValidators::shelfSwaps),
          Map.entry("ski-runs", PlainValidators::skiRuns),
          Map.entry("square-tent", PlainValidators::squareTent),
          Map.entry("team-languages", PlainValidators::teamLanguages),
          Map.entry("two-bells", PlainValidators::twoBells));

  private static final int BILLION = 1_000_000_000;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  private record Edge(int from, int to) {}

  private PlainValidators() {}

  private static void coldestSensor(StrictReader in) {
    int n = in.integer("N", 1, 200_000);
    in.space();
    int q = in.integer("Q", 1, 200_000);
    in.newline();
    in.integerLine("A", n, -BILLION, BILLION);
    for (int i = 0; i < q; i++) {
      int type = in.integer("type", 1, 2);
      in.space();
      if (type == 1) {
        in.integer("P", 1, n);
        in.space();
        in.integer("X", -BILLION, BILLION);
      } else {
        int l = in.integer("L", 1, n);
        in.space();
        in.integer("R", l, n);
      }
      in.newline();
    }
    in.end();
  }

  private static void diagonalStars(StrictReader in) {
    int n = in.integer("N", 1, 100_000);
    in.newline();
    Set<String> stars = new HashSet<>();
    for (int i = 0; i < n; i++) {
      BigDecimal x = in.real("X", -10_000, 10_000, 3);
      in.space();
      BigDecimal y = in.real("Y", -10_000, 10_000, 3);
      in.require(stars.add(x + " " + y), "stars at different points");
      in.newline();
    }
    in.end();
  }

  private static void fairCut(StrictReader in) {
    int h = in.integer("H", 2, 500);
    in.space();
    int w = in.integer("W", 2, 500);
    in.newline();
    for (int row = 0; row < h; row++) {
      in.integerLine("A", w, 0, 10_000);
    }
    in.end();
  }

  private static void fastestRoutes(StrictReader in) {
    int n = in.integer("N", 2, 100_000);
    in.space();
    int m = in.integer("M", n - 1, (int) Math.min(200_000, pairs(n)));
    in.newline();
    List<Edge> roads = new ArrayList<>();
    for (int i = 0; i < m; i++) {
      roads.add(edge(in, n));
      in.space();
      in.integer("W", 1, BILLION);
      in.newline();
    }
    in.end();
    in.require(isSimple(roads), "no loop and no road twice");
    in.require(isConnected(n, roads), "a connected graph");
  }

  private static void freeSeats(StrictReader in) {
    int tests = in.integer("T", 1, 10_000);
    in.newline();
    long seats = 0;
    for (int test = 0; test < tests; test++) {
      int n = in.integer("N", 1, 200_000);
      in.newline();
      int[] a = in.integerLine("A", n, 1, BILLION);
      for (int i = 1; i < n; i++) {
        in.require(a[i - 1] < a[i], "strictly rising seats");
      }
      seats += n;
    }
    in.total("sum N", seats, 200_000);
    in.end();
  }

  private static void longestPath(StrictReader in) {
    int n = in.integer("N", 2, 100_000);
    in.newline();
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < n - 1; i++) {
      edges.add(edge(in, n));
      in.newline();
    }
    in.end();
    in.require(isConnected(n, edges), "a tree");
  }

  private static void prefixPairs(StrictReader in) {
    int n = in.integer("N", 1, 100_000);
    in.newline();
    long letters = 0;
    for (int i = 0; i < n; i++) {
      letters += in.string("S", LETTERS, 1, 100_000).length();
      in.newline();
    }
    in.total("sum |S|", letters, 500_000);
    in.end();
  }

  private static void recordPrices(StrictReader in) {
    int n = in.integer("N", 1, 500_000);
    in.newline();
    in.integerLine("A", n, 1, BILLION);
    in.end();
  }

  private static void ribbonOverlap(StrictReader in) {
    int n = in.integer("N", 1, 200_000);
    in.newline();
    in.string("S", LETTERS, n, n);
    in.newline();
    in.end();
  }

  private static void shelfSwaps(StrictReader in) {
    int n = in.integer("N", 1, 200_000);
    in.newline();
    int[] p = in.integerLine("P", n, 1, n);
    in.end();
    in.require(Arrays.stream(p).distinct().count() == n, "a permutation");
  }

  private static void skiRuns(StrictReader in) {
    int n = in.integer("N", 2, 100_000);
    in.space();
    int m = in.integer("M", 0, (int) Math.min(200_000, pairs(n)));
    in.newline();
    List<Edge> slopes = new ArrayList<>();
    for (int i = 0; i < m; i++) {
      slopes.add(edge(in, n));
      in.newline();
    }
    in.end();
    in.require(isAcyclic(n, slopes), "no cycle");
    in.require(isSimple(slopes), "no slope twice");
  }

  private static void squareTent(StrictReader in) {
    int cases = 0;
    while (!in.nextIs("0 ")) {
      int h = in.integer("H", 1, 300);
      in.space();
      int w = in.integer("W", 1, 300);
      in.newline();
      for (int row = 0; row < h; row++) {
        in.string("S", ".#", w, w);
        in.newline();
      }
      cases++;
    }
    in.count("cases", cases, 1, 50);
    in.literal(0);
    in.space();
    in.literal(0);
    in.newline();
    in.end();
  }

  private static void teamLanguages(StrictReader in) {
    int n = in.integer("N", 2, 100_000);
    in.newline();
    for (int i = 1; i <= n - 1; i++) {
      if (i > 1) {
        in.space();
      }
      in.integer("P", 1, i);
    }
    in.newline();
    in.integerLine("C", n, 1, BILLION);
    in.end();
  }

  private static void twoBells(StrictReader in) {
    long greatest = 1_000_000_000_000_000_000L;
    in.longInteger("N", 1, greatest);
    in.space();
    in.longInteger("A", 1, greatest);
    in.space();
    in.longInteger("B", 1, greatest);
    in.newline();
    in.end();
  }

  private static Edge edge(StrictReader in, int n) {
    int u = in.integer("U", 1, n);
    in.space();
    return new Edge(u, in.integer("V", 1, n));
  }

  private static long pairs(long n) {
    return n * (n - 1) / 2;
  }

  /** True if no edge is a loop, and no two edges join the same vertices in either direction. */
  private static boolean isSimple(List<Edge> edges) {
    Set<String> seen = new HashSet<>();
    for (Edge edge : edges) {
      int low = Math.min(edge.from(), edge.to());
      int high = Math.max(edge.from(), edge.to());
      if (low == high || !seen.add(low + " " + high)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isConnected(int n, List<Edge> edges) {
    List<List<Integer>> neighbours = emptyLists(n + 1);
    for (Edge edge : edges) {
      neighbours.get(edge.from()).add(edge.to());
      neighbours.get(edge.to()).add(edge.from());
    }
    Set<Integer> reached = new HashSet<>(Set.of(1));
    Deque<Integer> waiting = new ArrayDeque<>(reached);
    while (!waiting.isEmpty()) {
      for (int next : neighbours.get(waiting.remove())) {
        if (reached.add(next)) {
          waiting.add(next);
        }
      }
    }
    return reached.size() == n;
  }

  /** Removes vertices that no edge enters. Only a cycle keeps some vertex from being removed. */
  private static boolean isAcyclic(int n, List<Edge> edges) {
    List<List<Integer>> successors = emptyLists(n + 1);
    int[] entering = new int[n + 1];
    for (Edge edge : edges) {
      successors.get(edge.from()).add(edge.to());
      entering[edge.to()]++;
    }
    Deque<Integer> waiting = new ArrayDeque<>();
    for (int vertex = 1; vertex <= n; vertex++) {
      if (entering[vertex] == 0) {
        waiting.add(vertex);
      }
    }
    int removed = 0;
    while (!waiting.isEmpty()) {
      removed++;
      for (int next : successors.get(waiting.remove())) {
        entering[next]--;
        if (entering[next] == 0) {
          waiting.add(next);
        }
      }
    }
    return removed == n;
  }

  private static List<List<Integer>> emptyLists(int count) {
    List<List<Integer>> lists = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      lists.add(new ArrayList<>());
    }
    return lists;
  }
}
