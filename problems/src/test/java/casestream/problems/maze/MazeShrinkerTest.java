package casestream.problems.maze;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.JudgeTexts;
import casestream.problems.ShrinkSteps;
import casestream.problems.api.InputLimits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MazeShrinkerTest {
  private static final MazeRunner MAZE = new MazeRunner();
  private static final Comparator<Maze> ORDER =
      Comparator.comparingInt(Maze::size)
          .thenComparingInt(maze -> maze.runners().length)
          .thenComparingInt(Maze::seconds)
          .thenComparingInt(MazeShrinkerTest::strength)
          .thenComparingInt(MazeShrinkerTest::distance);

  @Property(tries = 40, seed = "1")
  void everyStepIsLegalAndSmaller(@ForAll long seed, @ForAll InputLimits limits) {
    Maze maze = ShrinkSteps.generated(MAZE, seed, limits);
    assertThat(ShrinkSteps.checkedSteps(MAZE, maze, limits, ORDER)).hasSizeLessThan(1500);
  }

  @Property(tries = 40, seed = "2")
  void faultOnEveryMazeEndsAtOneRunnerBesideTheExit(@ForAll long seed, @ForAll InputLimits limits) {
    Maze least =
        ShrinkSteps.smallest(MAZE, ShrinkSteps.generated(MAZE, seed, limits), limits, maze -> true);
    assertThat(least.size()).isEqualTo(MazeRules.of(limits).size().min());
    assertThat(least.seconds()).isOne();
    assertThat(strength(least)).isZero();
    assertThat(distance(least)).isOne();
  }

  @Test
  void wallThatMattersIsKeptAtTheLeastStrengthThatFails() {
    Predicate<Maze> fails = maze -> Arrays.stream(maze.walls()).anyMatch(wall -> wall >= 6);
    for (Maze start : JudgeTexts.generate(MAZE, "long-games", 1, 10, InputLimits.STATEMENT)) {
      Maze least = ShrinkSteps.smallest(MAZE, start, InputLimits.STATEMENT, fails);
      assertThat(least.size()).isEqualTo(4);
      assertThat(strength(least)).isEqualTo(6);
    }
  }

  @Property(tries = 100, seed = "3")
  void advancedGameEndsWithTheExitInTheSamePlace(@ForAll long seed) {
    Maze maze = ShrinkSteps.generated(MAZE, seed, InputLimits.STATEMENT);
    Escape later = MAZE.solve(new MazeEdits(maze).after(maze.seconds() / 2));
    assertThat(later.exitRow()).isEqualTo(MAZE.solve(maze).exitRow());
    assertThat(later.exitColumn()).isEqualTo(MAZE.solve(maze).exitColumn());
  }

  private static int strength(Maze maze) {
    return Arrays.stream(maze.walls()).sum();
  }

  private static int distance(Maze maze) {
    int[] exit = {maze.exitRow(), maze.exitColumn()};
    return IntStream.range(0, maze.runners().length)
        .map(index -> Math.abs(maze.runners()[index] - exit[index % 2]))
        .sum();
  }
}
