package casestream.problems.maze;

import casestream.problems.text.TextSink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Every state of a game, as the solver itself plays it. */
public final class MazeTrace {
  /** What has just happened. */
  public enum Phase {
    START,
    MOVED,
    TURNED
  }

  /** A square of the grid. Its top row and left column count from 1. */
  public record Square(int top, int left, int side) {}

  /**
   * One moment of a game.
   *
   * @param second from 1; 0 at the start
   * @param phase what has just happened
   * @param board the walls, the exit and the runners still inside, in their first order
   * @param steps the steps taken so far
   * @param square the one about to turn, or just turned; empty at the start and once all have left
   */
  public record State(int second, Phase phase, Maze board, int steps, Optional<Square> square) {}

  /** Takes states one at a time, and may keep them. */
  @FunctionalInterface
  public interface Observer<E extends Exception> {
    void accept(State state) throws E;
  }

  private MazeTrace() {}

  /** All states of a legal maze. A large relaxed one needs {@link #forEach}. */
  public static List<State> states(Maze maze) {
    List<State> states = new ArrayList<>();
    forEach(maze, states::add);
    return states;
  }

  /** Passes on the start, then each second's state after the move and after the turn. */
  public static <E extends Exception> void forEach(Maze maze, Observer<E> observer) throws E {
    Game game = new Game(maze);
    observer.accept(new State(0, Phase.START, game.board(), 0, Optional.empty()));
    for (int second = 1; second <= maze.seconds(); second++) {
      Optional<Square> square = game.move() ? Optional.of(game.square()) : Optional.empty();
      observer.accept(new State(second, Phase.MOVED, game.board(), game.steps(), square));
      if (square.isEmpty()) {
        return;
      }
      game.turn();
      observer.accept(new State(second, Phase.TURNED, game.board(), game.steps(), square));
    }
  }

  /**
   * Prints the states: a wall as its strength, the exit as E, runners as R, an empty cell as a dot.
   */
  public static void write(long number, Maze maze, TextSink out) throws IOException {
    int strongest = Arrays.stream(maze.walls()).max().orElse(0);
    int width = Integer.toString(strongest).length();
    forEach(
        maze,
        state -> {
          out.writeAscii("Case " + number + ", " + heading(state) + "\n");
          writePlaces(state, out);
          writeGrid(state.board(), width, out);
        });
  }

  private static String heading(State state) {
    String second = "second " + state.second();
    return switch (state.phase()) {
      case START -> "start";
      case MOVED ->
          second
              + ", after the move: "
              + state.square().map(MazeTrace::announce).orElse("all have left");
      case TURNED -> second + ", after the turn";
    };
  }

  private static String announce(Square square) {
    return "the square of side %s at %s %s turns next"
        .formatted(square.side(), square.top(), square.left());
  }

  private static void writePlaces(State state, TextSink out) throws IOException {
    Maze board = state.board();
    out.writeAscii(
        "steps %s; exit %s %s; runners"
            .formatted(state.steps(), board.exitRow(), board.exitColumn()));
    for (int index = 0; index < board.runners().length; index += 2) {
      out.writeAscii(index == 0 ? " " : ", ");
      out.writeNumber(board.runners()[index], ' ');
      out.writeNumber(board.runners()[index + 1]);
    }
    out.writeAscii(board.runners().length == 0 ? " none\n" : "\n");
  }

  private static void writeGrid(Maze board, int width, TextSink out) throws IOException {
    int size = board.size();
    String[] marks = new String[size * size];
    Arrays.setAll(
        marks, cell -> board.walls()[cell] == 0 ? "." : Integer.toString(board.walls()[cell]));
    for (int index = 0; index < board.runners().length; index += 2) {
      marks[(board.runners()[index] - 1) * size + board.runners()[index + 1] - 1] = "R";
    }
    marks[(board.exitRow() - 1) * size + board.exitColumn() - 1] = "E";
    for (int cell = 0; cell < marks.length; cell++) {
      out.writeAscii(" ".repeat(width - marks[cell].length()) + marks[cell]);
      out.writeAscii((cell + 1) % size == 0 ? '\n' : ' ');
    }
    out.writeAscii('\n');
  }
}
