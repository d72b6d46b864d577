package casestream.problems;

import static casestream.problems.api.InputLimits.STATEMENT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.problems.api.Problem;
import casestream.problems.builtin.Recognition;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFilesTest {
  @ParameterizedTest
  @CsvSource({
    "aunt-zhang, sample",
    "aunt-zhang, notepad",
    "aunt-zhang, one-line",
    "aunt-zhang, powershell",
    "maze-runner, sample",
    "maze-runner, back-to-back",
    "maze-runner, comments",
    "maze-runner, leading-count",
    "maze-runner, turned-twice",
    "maze-runner, web-paste",
    "traveling-spiders, awkward"
  })
  void goodFileIsRecognisedAndAnswered(String id, String name) throws Exception {
    Problem<?, ?> problem = Recognition.recognise(resource(id + "/" + name + ".in"), STATEMENT);
    assertThat(problem.id()).isEqualTo(id);
    assertAnswered(problem, id + "/" + name);
  }

  @ParameterizedTest
  @CsvSource({
    "maze-runner, maze-answer-pasted, 10, text after the last case is not a case",
    "maze-runner, maze-wall-10, 3, 'in 0..9, but found 10 (--relaxed allows it)'",
    "maze-runner, maze-starts-on-exit, 8, a runner starts on the exit",
    "maze-runner, maze-starts-in-wall, 6, a runner starts in a wall",
    "aunt-zhang, zhang-too-few, 3, 'T is 3, but the input ends early, after 2'",
    "aunt-zhang, zhang-too-many, 4, more follows",
    "aunt-zhang, zhang-huge-count, 2, ends early",
    "aunt-zhang, zhang-letter, 3, '''1O'', which is not a number'",
    "traveling-spiders, spiders-same-cell, 4, the same cell",
    "traveling-spiders, spiders-inside, 3, centre of a cell on the surface",
    "traveling-spiders, spiders-odd, 2, 'even n, but found 3 (--relaxed allows it)'"
  })
  void badFileIsRecognisedAndRefusedWithItsLine(String id, String name, int line, String cause)
      throws Exception {
    InputSource source = resource("bad/" + name + ".in");
    Problem<?, ?> problem = Recognition.recognise(source, STATEMENT);
    assertThat(problem.id()).isEqualTo(id);
    assertThatThrownBy(() -> JudgeTexts.read(problem, source, STATEMENT))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(source.name() + ":" + line + ": expected ")
        .hasMessageContaining(cause);
  }

  private static <C> void assertAnswered(Problem<C, ?> problem, String stem) throws Exception {
    List<C> cases = JudgeTexts.read(problem, resource(stem + ".in"), STATEMENT);
    String output = JudgeTexts.output(problem, cases);
    assertThat(JudgeTexts.fault(problem, cases, output)).isEmpty();
    // Spiders have many right answers, so none is stored.
    if (!problem.id().equals("traveling-spiders")) {
      assertThat(output).isEqualTo(new String(bytes(stem + ".ans"), UTF_8));
    }
  }

  private static InputSource resource(String name) throws IOException {
    return InputSource.of(name, bytes(name));
  }

  private static byte[] bytes(String name) throws IOException {
    try (InputStream in = InputFilesTest.class.getResourceAsStream("/inputs/" + name)) {
      return in.readAllBytes();
    }
  }
}
