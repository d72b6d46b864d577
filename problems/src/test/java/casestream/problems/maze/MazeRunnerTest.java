package casestream.problems.maze;

import static casestream.problems.api.InputLimits.RELAXED;
import static casestream.problems.api.InputLimits.STATEMENT;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.JudgeTexts;
import casestream.problems.api.SeededRandom;
import casestream.problems.maze.MazeTrace.State;
import casestream.problems.text.TextSink;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MazeRunnerTest {
  private static final MazeRunner MAZE = new MazeRunner();

  @Test
  void agreesWithThePlainVersion() {
    List<Maze> mazes = new ArrayList<>(JudgeTexts.generate(MAZE, "mixed", 1, 8000, STATEMENT));
    mazes.addAll(JudgeTexts.generate(MAZE, "mixed", 1, 100, RELAXED));
    mazes.add(
        new MazeDraft(new SeededRandom(1), 100, 3).walls(60, 1, 1_000_000).scatter().lasting(40));
    for (Maze maze : mazes) {
      // The solver goes first, so that a change to the shared arrays would show too.
      assertThat(MAZE.solve(maze)).as("%s", maze).isEqualTo(PlainMaze.solve(maze));
    }
  }

  @Test
  void traceEndsInTheAnswer() {
    for (Maze maze : generate("mixed")) {
      State last = lastState(maze);
      assertThat(new Escape(last.steps(), last.board().exitRow(), last.board().exitColumn()))
          .isEqualTo(MAZE.solve(maze));
    }
  }

  @Test
  void traceShowsEachMoveAndTurn() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TextSink sink = new TextSink(out);
    MAZE.writeTrace(3, new Maze(2, 1, new int[] {0, 2, 1, 0}, new int[] {1, 1}, 2, 2), sink);
    sink.flush();
    assertThat(out.toString(US_ASCII))
        .isEqualTo(
            """
            Case 3, start
            steps 0; exit 2 2; runners 1 1
            R 2
            1 E

            Case 3, second 1, after the move: the square of side 2 at 1 1 turns next
            steps 0; exit 2 2; runners 1 1
            R 2
            1 E

            Case 3, second 1, after the turn
            steps 0; exit 2 1; runners 1 2
            . R
            E 1

            """);
  }

  @Test
  void malformedMazeFromAnotherProducerIsIllegal() {
    int[] grid = {0, 1, 0, 0};
    int[] runner = {1, 1};
    assertThat(MAZE.illegality(new Maze(2, 1, grid, runner, 2, 2), RELAXED)).isEmpty();
    assertThat(
            List.of(
                new Maze(65_536, 1, new int[0], runner, 2, 2),
                new Maze(2, 0, grid, runner, 2, 2),
                new Maze(2, 1, new int[3], runner, 2, 2),
                new Maze(2, 1, new int[] {0, -1, 0, 0}, runner, 2, 2),
                new Maze(2, 1, grid, new int[0], 2, 2),
                new Maze(2, 1, grid, new int[] {1, 1, 1}, 2, 2),
                new Maze(2, 1, grid, new int[] {1, 3}, 2, 2),
                new Maze(2, 1, grid, new int[] {1, 2}, 2, 2),
                new Maze(2, 1, grid, runner, 1, 1),
                new Maze(2, 1, grid, runner, 1, 2),
                new Maze(2, 1, grid, runner, Integer.MIN_VALUE, 2)))
        .allMatch(maze -> MAZE.illegality(maze, RELAXED).isPresent());
  }

  @Test
  void profilesHitWhatTheyName() {
    assertThat(generate("tiny")).allMatch(maze -> maze.size() == 4 && maze.seconds() <= 5);
    assertThat(generate("largest"))
        .allMatch(
            maze -> maze.size() == 10 && maze.runners().length == 20 && maze.seconds() == 100);
    assertThat(generate("shared-cells"))
        .allMatch(maze -> cells(maze).distinct().count() < cells(maze).count());
    assertThat(generate("dense-walls").stream().flatMapToInt(maze -> Arrays.stream(maze.walls())))
        .satisfies(
            walls ->
                assertThat(walls.stream().filter(wall -> wall > 0).count())
                    .isGreaterThan(walls.size() * 3L / 4));
    assertThat(generate("ties").stream().filter(MazeRunnerTest::firstSquareIsTied).count())
        .isGreaterThan(350);
    assertThat(generate("long-games")).anyMatch(maze -> lastState(maze).second() == 100);
  }

  private static boolean firstSquareIsTied(Maze maze) {
    State moved = MazeTrace.states(maze).get(1);
    int span = moved.square().orElseThrow().side() - 1;
    return cells(moved.board())
            .distinct()
            .filter(
                cell ->
                    Math.abs(cell / 100 - maze.exitRow()) <= span
                        && Math.abs(cell % 100 - maze.exitColumn()) <= span)
            .count()
        > 1;
  }

  private static IntStream cells(Maze maze) {
    int[] runners = maze.runners();
    return IntStream.range(0, runners.length / 2)
        .map(i -> 100 * runners[2 * i] + runners[2 * i + 1]);
  }

  private static State lastState(Maze maze) {
    List<State> states = MazeTrace.states(maze);
    return states.get(states.size() - 1);
  }

  private static List<Maze> generate(String profile) {
    return JudgeTexts.generate(MAZE, profile, 1, 500, STATEMENT);
  }
}
