package casestream.problems.maze;

import casestream.problems.maze.MazeTrace.Square;
import java.util.ArrayList;
import java.util.List;

/** The game as the statement tells it, with no thought for speed. */
final class PlainMaze {
  private record Place(int row, int column) {
    int distanceTo(Place other) {
      return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    boolean isIn(Square square) {
      return row >= square.top()
          && row < square.top() + square.side()
          && column >= square.left()
          && column < square.left() + square.side();
    }

    Place turnedWith(Square square) {
      if (!isIn(square)) {
        return this;
      }
      return new Place(
          square.top() + (column - square.left()),
          square.left() + square.side() - 1 - (row - square.top()));
    }
  }

  private final int size;
  private final List<Place> runners = new ArrayList<>();
  private int[][] walls;
  private Place exit;
  private int steps;

  private PlainMaze(Maze maze) {
    size = maze.size();
    walls = new int[size + 2][size + 2];
    for (int cell = 0; cell < size * size; cell++) {
      walls[cell / size + 1][cell % size + 1] = maze.walls()[cell];
    }
    for (int index = 0; index < maze.runners().length; index += 2) {
      runners.add(new Place(maze.runners()[index], maze.runners()[index + 1]));
    }
    exit = new Place(maze.exitRow(), maze.exitColumn());
  }

  static Escape solve(Maze maze) {
    PlainMaze game = new PlainMaze(maze);
    for (int second = 1; second <= maze.seconds(); second++) {
      game.runners.replaceAll(game::step);
      game.runners.removeIf(game.exit::equals);
      if (game.runners.isEmpty()) {
        break;
      }
      game.turn(game.smallestSquare());
    }
    return new Escape(game.steps, game.exit.row(), game.exit.column());
  }

  private Place step(Place from) {
    for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      Place to = new Place(from.row() + way[0], from.column() + way[1]);
      if (to.distanceTo(exit) < from.distanceTo(exit) && walls[to.row()][to.column()] == 0) {
        steps++;
        return to;
      }
    }
    return from;
  }

  private Square smallestSquare() {
    for (int side = 1; side <= size; side++) {
      for (int top = 1; top + side - 1 <= size; top++) {
        for (int left = 1; left + side - 1 <= size; left++) {
          Square square = new Square(top, left, side);
          if (exit.isIn(square) && runners.stream().anyMatch(runner -> runner.isIn(square))) {
            return square;
          }
        }
      }
    }
    throw new AssertionError("the whole grid holds everyone");
  }

  private void turn(Square square) {
    int[][] after = new int[size + 2][size + 2];
    for (int row = 1; row <= size; row++) {
      for (int column = 1; column <= size; column++) {
        Place from = new Place(row, column);
        Place to = from.turnedWith(square);
        after[to.row()][to.column()] =
            Math.max(0, walls[row][column] - (from.isIn(square) ? 1 : 0));
      }
    }
    walls = after;
    runners.replaceAll(runner -> runner.turnedWith(square));
    exit = exit.turnedWith(square);
  }
}
