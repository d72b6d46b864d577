package casestream.pages.maze;

import casestream.problems.maze.Maze;
import casestream.problems.maze.MazeTrace;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The states of a game as JSON, each with only the walls that changed. A game too long for a page
 * keeps its first seconds and its last state.
 */
final class MazeFrames {
  /** A game within the statement's limits takes a fifth of this at most. */
  private static final int BUDGET_CHARS = 600_000;

  private static final ObjectMapper JSON = new ObjectMapper();

  private final ArrayNode frames = JSON.createArrayNode();
  private int chars;
  private int[] walls;
  private int keptSeconds;
  private MazeTrace.@Nullable State last;
  private boolean cut;

  MazeFrames(Maze maze) {
    walls = new int[maze.walls().length];
    MazeTrace.forEach(maze, this::offer);
    if (cut) {
      keep(last());
    }
  }

  private void offer(MazeTrace.State state) {
    last = state;
    cut |= state.phase() == MazeTrace.Phase.MOVED && chars > BUDGET_CHARS;
    if (!cut) {
      keep(state);
      keptSeconds = state.second();
    }
  }

  private void keep(MazeTrace.State state) {
    Maze board = state.board();
    List<Integer> changes = new ArrayList<>();
    for (int cell = 0; cell < walls.length; cell++) {
      if (walls[cell] != board.walls()[cell]) {
        changes.add(cell);
        changes.add(board.walls()[cell]);
      }
    }
    walls = board.walls();
    JsonNode frame =
        JSON.valueToTree(
            List.of(
                state.second(),
                state.phase().name().toLowerCase(Locale.ROOT),
                state.steps(),
                List.of(board.exitRow(), board.exitColumn()),
                state.square().map(s -> List.of(s.top(), s.left(), s.side())).orElse(List.of()),
                board.runners(),
                changes));
    frames.add(frame);
    chars += frame.toString().length() + 1;
  }

  /** Each frame is: second, phase, steps, exit, square, runners, and pairs of cell and wall. */
  String json() {
    return frames.toString();
  }

  MazeTrace.State last() {
    return Objects.requireNonNull(last);
  }

  /** Every state up to this second is there. */
  int keptSeconds() {
    return keptSeconds;
  }
}
