package casestream.problems.maze;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One maze. Coordinates count from 1. The arrays are shared, not copied, so nobody may change them.
 *
 * @param size the side N of the grid
 * @param seconds the length K of the game
 * @param walls each cell's strength, row by row; 0 is empty
 * @param runners a row and a column for each runner
 * @param exitRow the exit's row
 * @param exitColumn the exit's column
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are made; equality is by content, below.
public record Maze(int size, int seconds, int[] walls, int[] runners, int exitRow, int exitColumn) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Maze that
        && size == that.size
        && seconds == that.seconds
        && exitRow == that.exitRow
        && exitColumn == that.exitColumn
        && Arrays.equals(walls, that.walls)
        && Arrays.equals(runners, that.runners);
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        size, seconds, Arrays.hashCode(walls), Arrays.hashCode(runners), exitRow, exitColumn);
  }

  @Override
  public String toString() {
    return "Maze[size=%s, seconds=%s, walls=%s, runners=%s, exit=%s %s]"
        .formatted(
            size, seconds, Arrays.toString(walls), Arrays.toString(runners), exitRow, exitColumn);
  }
}
