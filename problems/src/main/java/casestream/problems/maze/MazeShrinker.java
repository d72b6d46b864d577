package casestream.problems.maze;

import casestream.problems.api.Halving;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The mazes one step smaller than a given one. Mazes are ordered by N, then M, K, the sum of the
 * walls, and the sum of the runners' distances from the exit.
 */
final class MazeShrinker implements Iterable<Maze> {
  /** Single walls and runners are reached within the statement's limits; beyond, this bounds. */
  private static final int MOST_CHUNKS = 128;

  /** Up to this size every row is paired with every column, and past it only with its own. */
  private static final int ALL_PAIRS_SIZE = 10;

  private final Maze maze;
  private final MazeRules rules;
  private final MazeEdits edits;

  /** Made on demand, because a search usually takes an early one and a grid may be large. */
  private final List<Supplier<Maze>> steps = new ArrayList<>();

  MazeShrinker(Maze maze, MazeRules rules) {
    this.maze = maze;
    this.rules = rules;
    edits = new MazeEdits(maze);
    shortenGame();
    crop();
    dropRunners();
    changeWalls(0, strength -> 0);
    dropRowAndColumn();
    changeWalls(1, strength -> 1);
    changeWalls(2, strength -> (strength + 1) / 2);
    changeWalls(2, strength -> strength - 1);
    bringRunnersCloser();
  }

  @Override
  public Iterator<Maze> iterator() {
    return steps.stream()
        .map(Supplier::get)
        .filter(smaller -> rules.fault(smaller) == null && !smaller.equals(maze))
        .distinct()
        .iterator();
  }

  /** Cuts seconds off the end, or plays them off the start. */
  private void shortenGame() {
    for (int seconds : Halving.below(maze.seconds(), 1)) {
      steps.add(() -> edits.lasting(seconds));
      steps.add(() -> edits.after(maze.seconds() - seconds));
    }
  }

  /** Tries the windows that hold the exit and lie farthest toward each corner, or around it. */
  private void crop() {
    for (int side : Halving.below(maze.size(), (int) rules.size().min())) {
      for (int top : windowStarts(maze.exitRow(), side)) {
        for (int left : windowStarts(maze.exitColumn(), side)) {
          steps.add(
              () ->
                  edits.keeping(
                      row -> top <= row && row < top + side,
                      column -> left <= column && column < left + side));
        }
      }
    }
  }

  private int[] windowStarts(int exit, int side) {
    return IntStream.of(exit - side / 2, exit - side + 1, exit)
        .map(start -> Math.max(1, Math.min(start, maze.size() - side + 1)))
        .distinct()
        .toArray();
  }

  private void dropRunners() {
    for (List<Integer> gone : chunks(IntStream.range(0, maze.runners().length / 2))) {
      steps.add(() -> edits.withoutRunners(gone));
    }
  }

  private void dropRowAndColumn() {
    for (int row = 1; row <= maze.size(); row++) {
      for (int column = 1; column <= maze.size(); column++) {
        if (maze.size() <= ALL_PAIRS_SIZE || row == column) {
          drop(row, column);
        }
      }
    }
  }

  private void drop(int row, int column) {
    steps.add(() -> edits.keeping(kept -> kept != row, kept -> kept != column));
  }

  private void changeWalls(int strongerThan, IntUnaryOperator newStrength) {
    int[] walls = maze.walls();
    IntStream cells = IntStream.range(0, walls.length).filter(cell -> walls[cell] > strongerThan);
    for (List<Integer> chunk : chunks(cells)) {
      steps.add(() -> edits.withWalls(chunk, newStrength));
    }
  }

  private void bringRunnersCloser() {
    IntStream.range(0, Math.min(maze.runners().length, MOST_CHUNKS))
        .forEach(coordinate -> steps.add(() -> edits.withCloserRunner(coordinate)));
  }

  /** The whole, its halves, its quarters and so on. */
  private static List<List<Integer>> chunks(IntStream items) {
    List<Integer> all = items.boxed().toList();
    List<List<Integer>> chunks = new ArrayList<>();
    for (int parts = 1; parts < 2 * all.size() && parts <= MOST_CHUNKS; parts *= 2) {
      int count = Math.min(parts, all.size());
      for (int part = 0; part < count; part++) {
        chunks.add(all.subList(part * all.size() / count, (part + 1) * all.size() / count));
      }
    }
    return chunks;
  }
}
