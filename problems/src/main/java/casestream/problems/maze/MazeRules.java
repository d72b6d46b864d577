package casestream.problems.maze;

import casestream.problems.api.InputLimits;
import casestream.problems.text.Range;
import org.jspecify.annotations.Nullable;

/** What makes a maze legal. Each method names a fault, or returns null. */
record MazeRules(Range size, Range runners, Range seconds, Range wall) {
  private static final MazeRules STATEMENT =
      new MazeRules(
          new Range("N", 4, 10, 2, 100),
          new Range("M", 1, 10, 1, 1000),
          new Range("K", 1, 100, 1, 10_000),
          new Range("a wall's strength", 0, 9, 0, 1_000_000));
  private static final MazeRules RELAXED =
      new MazeRules(
          STATEMENT.size.relaxed(),
          STATEMENT.runners.relaxed(),
          STATEMENT.seconds.relaxed(),
          STATEMENT.wall.relaxed());

  static MazeRules of(InputLimits limits) {
    return limits == InputLimits.RELAXED ? RELAXED : STATEMENT;
  }

  /** Takes any values and any array lengths. */
  @Nullable String fault(Maze maze) {
    String fault = dimensionFault(maze);
    if (fault != null) {
      return fault;
    }
    for (int strength : maze.walls()) {
      if (!wall.contains(strength)) {
        return wall.refusal(strength);
      }
    }
    int[] places = maze.runners();
    for (int index = 0; index < places.length && fault == null; index += 2) {
      fault = placeFault("a runner", places[index], places[index + 1], maze.size(), maze.walls());
    }
    return fault != null ? fault : exitFault(maze);
  }

  static @Nullable String placeFault(String who, int row, int column, int size, int[] walls) {
    if (row < 1 || row > size || column < 1 || column > size) {
      return "expected %s inside the grid of side %s, but found it at %s %s"
          .formatted(who, size, row, column);
    }
    if (walls[(row - 1) * size + column - 1] != 0) {
      return "expected an empty cell, but %s starts in a wall at %s %s".formatted(who, row, column);
    }
    return null;
  }

  static @Nullable String exitFault(Maze maze) {
    int[] places = maze.runners();
    for (int index = 0; index < places.length; index += 2) {
      if (places[index] == maze.exitRow() && places[index + 1] == maze.exitColumn()) {
        return "expected the exit on a cell of its own, but a runner starts on the exit at %s %s"
            .formatted(maze.exitRow(), maze.exitColumn());
      }
    }
    return placeFault("the exit", maze.exitRow(), maze.exitColumn(), maze.size(), maze.walls());
  }

  private @Nullable String dimensionFault(Maze maze) {
    int coordinates = maze.runners().length;
    if (!size.contains(maze.size())) {
      return size.refusal(maze.size());
    }
    if (coordinates % 2 != 0) {
      return "expected a row and a column for each runner, but found " + coordinates + " numbers";
    }
    if (!runners.contains(coordinates / 2)) {
      return runners.refusal(coordinates / 2);
    }
    if (!seconds.contains(maze.seconds())) {
      return seconds.refusal(maze.seconds());
    }
    int cells = maze.size() * maze.size();
    return maze.walls().length == cells
        ? null
        : "expected " + cells + " cells, but found " + maze.walls().length;
  }
}
