package casestream.problems.maze;

import static casestream.problems.api.InputLimits.RELAXED;
import static casestream.problems.api.InputLimits.STATEMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.problems.JudgeTexts;
import casestream.problems.api.InputLimits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MazeReaderTest {
  private static final MazeRunner MAZE = new MazeRunner();
  private static final String ONE = "4 1 1\n" + "0 0 0 0\n".repeat(4) + "1 1\n2 2\n";

  /** The largest of these is longer than what the reader may look ahead. */
  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5, 10, 9000})
  void inputOnOneLineIsReadWithOrWithoutACount(int count) throws Exception {
    List<Maze> mazes = JudgeTexts.generate(MAZE, "mixed", count, count, STATEMENT);
    String line = JudgeTexts.input(MAZE, mazes).replace('\n', ' ');
    assertThat(read(line, STATEMENT)).isEqualTo(mazes);
    assertThat(read(count + " " + line, STATEMENT)).isEqualTo(mazes);
  }

  @Test
  void lineThatReadsBothWaysIsRefused() throws Exception {
    String shifts = "3 3 1 0 0 0 0 0 0 0 0 1 2 1 2 1 2 2 2 3 ";
    String ambiguous = "3 " + shifts + shifts + "2 4 1 0 0 0 0 1 2 1 2 1 2 1 2 2 1";
    assertThat(read(ambiguous.replaceFirst(" ", "\n"), RELAXED)).isNotEmpty();
    assertThatThrownBy(() -> read(ambiguous, RELAXED)).hasMessageContaining("add a line break");
  }

  @Test
  void countMustMatch() {
    assertThatThrownBy(() -> read("2\n" + ONE, STATEMENT)).hasMessageContaining("ends early");
    assertThatThrownBy(() -> read("1\n" + ONE + ONE, STATEMENT)).hasMessageStartingWith("x.in:9:");
  }

  @Test
  void pastedAnswersAreRefusedEvenIfTheySpellAMaze() throws Exception {
    String spelled = "4\n3 1\n0\n1 1\n0\n1 1\n" + "1\n1 1\n".repeat(3) + "1\n1 1\n1\n1 1\n1\n1 4\n";
    assertThat(read(spelled.replace('\n', ' '), STATEMENT)).hasSize(1);
    assertThatThrownBy(() -> read(ONE + spelled, STATEMENT)).hasMessageContaining("not a case");
  }

  private static List<Maze> read(String text, InputLimits limits) throws Exception {
    return JudgeTexts.read(MAZE, JudgeTexts.source(text), limits);
  }
}
