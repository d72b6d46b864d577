package casestream.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.builtin.Recognition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecognitionTest {
  @ParameterizedTest
  @CsvSource({
    "2 1 2, aunt-zhang",
    "1 2 1 1 0 1 0 1, traveling-spiders",
    "2 1 1/0 0/0 0/1 1/2 2, maze-runner"
  })
  void unusualLayoutGoesToTheOnlyReaderThatAcceptsIt(String lines, String id) throws Exception {
    assertThat(recognise(lines).id()).isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 'x.in:1: expected a number, but the input is empty'",
    "Sample Input, 'x.in:1: expected a number, but the input is empty after its title line'",
    "1 2/3 4/5 6/7 8/9 x, 'x.in:5: expected a number, but found ''x'', which is not a number'"
  })
  void causeThatNoProblemWouldMendIsNamed(String lines, String message) {
    assertThatThrownBy(() -> recognise(lines)).hasMessage(message);
  }

  @Test
  void inputThatFitsNoneOrSeveralAsksForTheProblem() {
    assertThatThrownBy(() -> recognise("7 7/7 7")).hasMessageContainingAll("none", "--problem");
    assertThatThrownBy(() -> recognise("0")).hasMessageContainingAll("aunt-zhang", "--problem");
  }

  private static Problem<?, ?> recognise(String lines) throws Exception {
    return Recognition.recognise(JudgeTexts.source(lines.replace('/', '\n')), InputLimits.RELAXED);
  }
}
