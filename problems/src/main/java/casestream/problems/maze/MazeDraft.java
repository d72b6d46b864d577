package casestream.problems.maze;

import casestream.problems.api.SeededRandom;

/** A maze that a generator is building. Wherever the runners are put, the result is legal. */
final class MazeDraft {
  private final SeededRandom random;
  private final int size;
  private final int[] walls;
  private final int[] runners;
  private final int exitRow;
  private final int exitColumn;

  /** An empty grid with its exit anywhere. */
  MazeDraft(SeededRandom random, int size, int runnerCount) {
    this.random = random;
    this.size = size;
    walls = new int[size * size];
    runners = new int[2 * runnerCount];
    exitRow = random.between(1, size);
    exitColumn = random.between(1, size);
  }

  /** Puts walls on about this percentage of the cells. */
  MazeDraft walls(int percent, int weakest, int strongest) {
    for (int cell = 0; cell < walls.length; cell++) {
      int strength = random.between(weakest, strongest);
      walls[cell] = random.percent(percent) ? strength : 0;
    }
    return this;
  }

  /** Puts the runners anywhere. */
  MazeDraft scatter() {
    return scatter(1, size);
  }

  /**
   * Puts each runner where the larger of its row and column distances from the exit is within these
   * bounds. Some cell is always half the size away, so {@code nearest} may be from 1 up to that.
   */
  MazeDraft scatter(int nearest, int farthest) {
    for (int index = 0; index < runners.length; index += 2) {
      int row;
      int column;
      do {
        row = near(exitRow, farthest);
        column = near(exitColumn, farthest);
      } while (Math.max(Math.abs(row - exitRow), Math.abs(column - exitColumn)) < nearest);
      runners[index] = row;
      runners[index + 1] = column;
    }
    return this;
  }

  /** Gathers the scattered runners on the cells of the first few. */
  MazeDraft gather(int cells) {
    for (int index = 2 * cells; index < runners.length; index += 2) {
      System.arraycopy(runners, 2 * random.below(cells), runners, index, 2);
    }
    return this;
  }

  /** Clears the cells of the exit and the runners. */
  Maze lasting(int seconds) {
    walls[(exitRow - 1) * size + exitColumn - 1] = 0;
    for (int index = 0; index < runners.length; index += 2) {
      walls[(runners[index] - 1) * size + runners[index + 1] - 1] = 0;
    }
    return new Maze(size, seconds, walls, runners, exitRow, exitColumn);
  }

  private int near(int coordinate, int distance) {
    int min = Math.max(1, coordinate - distance);
    int max = Math.min(size, coordinate + distance);
    return random.between(min, max);
  }
}
