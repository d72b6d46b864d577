package casestream.problems.spiders;

import casestream.problems.api.Halving;
import casestream.problems.api.InputLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The trips one step smaller than a given one, with their endpoints in the same relation. */
final class TripShrinker {
  private static final Comparator<Cell> CELL_ORDER =
      Comparator.comparingInt(Cell::x).thenComparingInt(Cell::y).thenComparingInt(Cell::z);
  private static final Comparator<Trip> SMALLEST_FIRST =
      Comparator.comparingInt(Trip::n)
          .thenComparingInt(trip -> sum(trip.start()) + sum(trip.end()))
          .thenComparing(Trip::start, CELL_ORDER)
          .thenComparing(Trip::end, CELL_ORDER);

  /** Every size up to this is tried: a fault often needs a remainder of n, or an inner cell. */
  private static final int SMALL_SIZE = 8;

  /** What a smaller cube keeps of the coordinates that touch no edge. */
  private enum Squeeze {
    DISTANCE_FROM_ZERO,
    DISTANCE_FROM_FAR_FACE,
    DISTANCE_APART,
    PROPORTION
  }

  private final Trip trip;
  private final List<Trip> candidates = new ArrayList<>();

  private TripShrinker(Trip trip) {
    this.trip = trip;
  }

  static List<Trip> shrink(Trip trip, InputLimits limits) {
    TripShrinker shrinker = new TripShrinker(trip);
    shrinker.addSmallerCubes(limits == InputLimits.RELAXED ? 1 : 2);
    shrinker.addCornerCube();
    shrinker.addMirrorImages();
    shrinker.addSlides();
    Relation relation = Relation.of(trip);
    return shrinker.candidates.stream()
        .filter(other -> TripRules.fault(other, limits) == null && relation.isKeptBy(other))
        .filter(other -> SMALLEST_FIRST.compare(other, trip) < 0)
        .distinct()
        .sorted(SMALLEST_FIRST)
        .toList();
  }

  private void addSmallerCubes(int stride) {
    for (int n = stride; n < trip.n() && n <= SMALL_SIZE; n += stride) {
      addCube(n);
    }
    for (int strides : Halving.below(trip.n() / stride, 1)) {
      addCube(strides * stride);
    }
  }

  /**
   * Every trip for n = 2, up to symmetry. Squeezing cannot reach them from two cells in one row,
   * which it would make neighbours.
   */
  private void addCornerCube() {
    Cell start = new Cell(0, 1, 1);
    for (Symmetry symmetry : Symmetry.all(2)) {
      candidates.add(new Trip(2, start, symmetry.apply(start)));
    }
  }

  private void addCube(int n) {
    for (Squeeze squeeze : Squeeze.values()) {
      Cell start = cell(axis -> squeezed(trip.start(), axis, n, squeeze));
      Cell end = cell(axis -> squeezed(trip.end(), axis, n, squeeze));
      candidates.add(new Trip(n, start, end));
    }
  }

  private int squeezed(Cell cell, int axis, int n, Squeeze squeeze) {
    int coordinate = cell.along(axis);
    int removed = 2 * (trip.n() - n);
    if (coordinate <= 1) {
      return coordinate;
    }
    if (coordinate >= 2 * trip.n() - 1) {
      return coordinate - removed;
    }
    int lower = Math.min(trip.start().along(axis), trip.end().along(axis)) | 1;
    int moved =
        switch (squeeze) {
          case DISTANCE_FROM_ZERO -> coordinate;
          case DISTANCE_FROM_FAR_FACE -> coordinate - removed;
          case DISTANCE_APART -> coordinate - lower + 1;
          case PROPORTION -> (coordinate * n / trip.n()) | 1;
        };
    return Math.max(1, Math.min(moved, 2 * n - 1));
  }

  private void addMirrorImages() {
    for (Symmetry symmetry : Symmetry.all(trip.n())) {
      add(symmetry.apply(trip.start()), symmetry.apply(trip.end()));
    }
    add(/* start= */ trip.end(), /* end= */ trip.start());
  }

  /** Moves either endpoint, or both alike, toward zero. */
  private void addSlides() {
    for (int axis = 0; axis < 3; axis++) {
      for (Cell leader : List.of(trip.start(), trip.end())) {
        int ring = leader.along(axis) / 2;
        for (int lowerRing : Halving.below(ring, 0)) {
          Cell start = slid(trip.start(), axis, ring - lowerRing);
          Cell end = slid(trip.end(), axis, ring - lowerRing);
          add(start, end);
          add(start, trip.end());
          add(trip.start(), end);
        }
      }
    }
  }

  private void add(Cell start, Cell end) {
    candidates.add(new Trip(trip.n(), start, end));
  }

  private static Cell slid(Cell cell, int along, int rings) {
    return cell(axis -> cell.along(axis) - (axis == along ? 2 * rings : 0));
  }

  private static Cell cell(IntUnaryOperator coordinate) {
    return new Cell(coordinate.applyAsInt(0), coordinate.applyAsInt(1), coordinate.applyAsInt(2));
  }

  private static int sum(Cell cell) {
    return cell.x() + cell.y() + cell.z();
  }
}
