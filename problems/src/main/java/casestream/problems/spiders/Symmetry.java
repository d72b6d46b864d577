package casestream.problems.spiders;

import casestream.problems.api.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;

/** One of the cube's 48 symmetries: an order of the axes, and a bit for each that is mirrored. */
record Symmetry(int n, int firstAxis, int stride, int mirrors) {
  static Symmetry any(SeededRandom random, int n) {
    return new Symmetry(n, random.below(3), random.between(1, 2), random.below(8));
  }

  static List<Symmetry> all(int n) {
    return IntStream.range(0, 48)
        .mapToObj(index -> new Symmetry(n, index % 3, 1 + index / 3 % 2, index / 6))
        .toList();
  }

  Cell apply(Cell cell) {
    return new Cell(image(cell, 0), image(cell, 1), image(cell, 2));
  }

  private int image(Cell cell, int axis) {
    int coordinate = cell.along((firstAxis + stride * axis) % 3);
    return ((mirrors >> axis) & 1) == 0 ? coordinate : 2 * n - coordinate;
  }
}
