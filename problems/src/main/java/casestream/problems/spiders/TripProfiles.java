package casestream.problems.spiders;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Profile;
import casestream.problems.api.SeededRandom;
import java.util.List;

/**
 * The generators of trips. Most place their cells relative to the face z = 0, and then turn or
 * mirror the cube at random.
 */
final class TripProfiles {
  static final List<Profile<Trip>> ALL =
      Profile.withMixed(
          List.of(
              new Profile<>("tiny", "the smallest cubes", 8, TripProfiles::tiny),
              new Profile<>("uniform", "any n, any two cells", 3, TripProfiles::uniform),
              new Profile<>("largest", "the greatest n, any two cells", 1, TripProfiles::largest),
              new Profile<>("adjacent", "neighbours on one face", 7, TripProfiles::adjacent),
              new Profile<>(
                  "across-edge", "neighbours across an edge", 7, TripProfiles::acrossEdge),
              new Profile<>(
                  "corner", "both cells at corners, often the same one", 7, TripProfiles::corner),
              new Profile<>(
                  "opposite-faces", "cells on opposite faces", 7, TripProfiles::oppositeFaces)));

  /** Well under the relaxed limit, where one answer is 17 MB. */
  private static final int RELAXED_LARGEST = 100;

  private TripProfiles() {}

  private static Trip tiny(SeededRandom random, InputLimits limits) {
    return anyCells(random, size(random, limits, 1, 3));
  }

  private static Trip uniform(SeededRandom random, InputLimits limits) {
    return anyCells(random, size(random, limits, 1, largestSize(limits)));
  }

  private static Trip largest(SeededRandom random, InputLimits limits) {
    return anyCells(random, largestSize(limits));
  }

  private static Trip adjacent(SeededRandom random, InputLimits limits) {
    int n = mostlySmall(random, limits, 2);
    int x = centre(random, n - 1);
    int y = centre(random, n);
    return turned(random, n, new Cell(x, y, 0), new Cell(x + 2, y, 0));
  }

  private static Trip acrossEdge(SeededRandom random, InputLimits limits) {
    int n = mostlySmall(random, limits, 1);
    int x = centre(random, n);
    return turned(random, n, new Cell(x, 1, 0), new Cell(x, 0, 1));
  }

  private static Trip corner(SeededRandom random, InputLimits limits) {
    int n = mostlySmall(random, limits, 1);
    Cell start = new Cell(1, 1, 0);
    Cell end = random.percent(40) ? new Cell(1, 0, 1) : start;
    while (end.equals(start)) {
      end = Symmetry.any(random, n).apply(start);
    }
    return turned(random, n, start, end);
  }

  private static Trip oppositeFaces(SeededRandom random, InputLimits limits) {
    int n = mostlySmall(random, limits, 1);
    Cell start = onFloor(random, n);
    Cell below = random.percent(25) ? start : onFloor(random, n);
    return turned(random, n, start, new Cell(below.x(), below.y(), 2 * n));
  }

  private static Trip anyCells(SeededRandom random, int n) {
    Cell start = onFloor(random, n);
    Cell end = start;
    while (end.equals(start)) {
      end = Symmetry.any(random, n).apply(onFloor(random, n));
    }
    return turned(random, n, start, end);
  }

  private static Trip turned(SeededRandom random, int n, Cell start, Cell end) {
    Symmetry symmetry = Symmetry.any(random, n);
    return new Trip(n, symmetry.apply(start), symmetry.apply(end));
  }

  private static Cell onFloor(SeededRandom random, int n) {
    return new Cell(centre(random, n), centre(random, n), 0);
  }

  private static int centre(SeededRandom random, int cells) {
    return 2 * random.below(cells) + 1;
  }

  /** Small cubes show the same faults as large ones, in far less output. */
  private static int mostlySmall(SeededRandom random, InputLimits limits, int min) {
    return size(random, limits, min, random.percent(90) ? 10 : largestSize(limits));
  }

  private static int size(SeededRandom random, InputLimits limits, int min, int max) {
    return limits == InputLimits.RELAXED
        ? random.between(min, max)
        : 2 * random.between(1, max / 2);
  }

  private static int largestSize(InputLimits limits) {
    return limits == InputLimits.RELAXED ? RELAXED_LARGEST : (int) TripRules.size(limits).max();
  }
}
