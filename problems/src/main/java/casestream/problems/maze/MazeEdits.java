package casestream.problems.maze;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Altered copies of one maze. A copy may be illegal, for example by having no runner left. */
record MazeEdits(Maze maze) {
  Maze lasting(int seconds) {
    return new Maze(
        maze.size(), seconds, maze.walls(), maze.runners(), maze.exitRow(), maze.exitColumn());
  }

  /** The rest of the game after the given number of seconds. */
  Maze after(int seconds) {
    Game game = new Game(maze);
    for (int second = 0; second < seconds && game.move(); second++) {
      game.turn();
    }
    return new MazeEdits(game.board()).lasting(maze.seconds() - seconds);
  }

  /**
   * Keeps equally many rows and columns, and the runners on them. An exit that is not kept lands
   * outside the grid.
   */
  Maze keeping(IntPredicate keepsRow, IntPredicate keepsColumn) {
    int[] rows = IntStream.rangeClosed(1, maze.size()).filter(keepsRow).toArray();
    int[] columns = IntStream.rangeClosed(1, maze.size()).filter(keepsColumn).toArray();
    IntStream.Builder walls = IntStream.builder();
    for (int row : rows) {
      for (int column : columns) {
        walls.add(maze.walls()[(row - 1) * maze.size() + column - 1]);
      }
    }
    IntStream.Builder runners = IntStream.builder();
    for (int index = 0; index < maze.runners().length; index += 2) {
      int row = renumbered(maze.runners()[index], rows);
      int column = renumbered(maze.runners()[index + 1], columns);
      if (row > 0 && column > 0) {
        runners.add(row).add(column);
      }
    }
    return new Maze(
        rows.length,
        maze.seconds(),
        walls.build().toArray(),
        runners.build().toArray(),
        renumbered(maze.exitRow(), rows),
        renumbered(maze.exitColumn(), columns));
  }

  /** Runners count from 0. */
  Maze withoutRunners(List<Integer> gone) {
    return withRunners(
        IntStream.range(0, maze.runners().length)
            .filter(index -> !gone.contains(index / 2))
            .map(index -> maze.runners()[index])
            .toArray());
  }

  /** Brings one of the runners' coordinates one closer to the exit's. */
  Maze withCloserRunner(int coordinate) {
    int[] runners = maze.runners().clone();
    int target = coordinate % 2 == 0 ? maze.exitRow() : maze.exitColumn();
    runners[coordinate] += Integer.signum(target - runners[coordinate]);
    return withRunners(runners);
  }

  Maze withWalls(List<Integer> cells, IntUnaryOperator newStrength) {
    int[] walls = maze.walls().clone();
    for (int cell : cells) {
      walls[cell] = newStrength.applyAsInt(walls[cell]);
    }
    return new Maze(
        maze.size(), maze.seconds(), walls, maze.runners(), maze.exitRow(), maze.exitColumn());
  }

  private Maze withRunners(int[] runners) {
    return new Maze(
        maze.size(), maze.seconds(), maze.walls(), runners, maze.exitRow(), maze.exitColumn());
  }

  /** Not positive if the line is not kept. */
  private static int renumbered(int line, int[] kept) {
    return Arrays.binarySearch(kept, line) + 1;
  }
}
