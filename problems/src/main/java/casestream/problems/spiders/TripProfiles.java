package casestream.problems.spiders;

import casestream.problems.Dice;
import casestream.problems.Limits;
import casestream.problems.Profile;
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

  private static Trip tiny(Dice dice, Limits limits) {
    return anyCells(dice, size(dice, limits, 1, 3));
  }

  private static Trip uniform(Dice dice, Limits limits) {
    return anyCells(dice, size(dice, limits, 1, largestSize(limits)));
  }

  private static Trip largest(Dice dice, Limits limits) {
    return anyCells(dice, largestSize(limits));
  }

  private static Trip adjacent(Dice dice, Limits limits) {
    int n = mostlySmall(dice, limits, 2);
    int x = centre(dice, n - 1);
    int y = centre(dice, n);
    return turned(dice, n, new Cell(x, y, 0), new Cell(x + 2, y, 0));
  }

  private static Trip acrossEdge(Dice dice, Limits limits) {
    int n = mostlySmall(dice, limits, 1);
    int x = centre(dice, n);
    return turned(dice, n, new Cell(x, 1, 0), new Cell(x, 0, 1));
  }

  private static Trip corner(Dice dice, Limits limits) {
    int n = mostlySmall(dice, limits, 1);
    Cell start = new Cell(1, 1, 0);
    Cell end = dice.percent(40) ? new Cell(1, 0, 1) : start;
    while (end.equals(start)) {
      end = Symmetry.any(dice, n).apply(start);
    }
    return turned(dice, n, start, end);
  }

  private static Trip oppositeFaces(Dice dice, Limits limits) {
    int n = mostlySmall(dice, limits, 1);
    Cell start = onFloor(dice, n);
    Cell below = dice.percent(25) ? start : onFloor(dice, n);
    return turned(dice, n, start, new Cell(below.x(), below.y(), 2 * n));
  }

  private static Trip anyCells(Dice dice, int n) {
    Cell start = onFloor(dice, n);
    Cell end = start;
    while (end.equals(start)) {
      end = Symmetry.any(dice, n).apply(onFloor(dice, n));
    }
    return turned(dice, n, start, end);
  }

  private static Trip turned(Dice dice, int n, Cell start, Cell end) {
    Symmetry symmetry = Symmetry.any(dice, n);
    return new Trip(n, symmetry.apply(start), symmetry.apply(end));
  }

  private static Cell onFloor(Dice dice, int n) {
    return new Cell(centre(dice, n), centre(dice, n), 0);
  }

  private static int centre(Dice dice, int cells) {
    return 2 * dice.below(cells) + 1;
  }

  /** Small cubes show the same faults as large ones, in far less output. */
  private static int mostlySmall(Dice dice, Limits limits, int min) {
    return size(dice, limits, min, dice.percent(90) ? 10 : largestSize(limits));
  }

  private static int size(Dice dice, Limits limits, int min, int max) {
    return limits == Limits.RELAXED ? dice.between(min, max) : 2 * dice.between(1, max / 2);
  }

  private static int largestSize(Limits limits) {
    return limits == Limits.RELAXED ? RELAXED_LARGEST : (int) TripRules.size(limits).max();
  }
}
