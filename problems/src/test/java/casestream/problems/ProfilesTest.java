package casestream.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.problems.builtin.Problems;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProfilesTest {
  static List<Problem<?, ?>> problems() {
    return Problems.all();
  }

  @ParameterizedTest
  @MethodSource("problems")
  <C> void everyProfileMakesLegalCasesInAnyOrder(Problem<C, ?> problem) {
    assertThat(problem.profiles().get(0).name()).isEqualTo("mixed");
    for (Profile<C> profile : problem.profiles()) {
      for (InputLimits limits : InputLimits.values()) {
        List<C> cases = JudgeTexts.generate(problem, profile.name(), 5, 500, limits);
        assertThat(cases).allMatch(testCase -> problem.illegality(testCase, limits).isEmpty());
        assertThat(profile.generate(5, 123, limits)).isEqualTo(cases.get(123));
        assertThat(JudgeTexts.generate(problem, profile.name(), 6, 500, limits))
            .isNotEqualTo(cases);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  <C> void answersAreAcceptedAndFitTheirPredictedSize(Problem<C, ?> problem) throws Exception {
    for (C testCase : JudgeTexts.generate(problem, "mixed", 7, 60, InputLimits.RELAXED)) {
      String output = JudgeTexts.output(problem, List.of(testCase));
      assertThat(output.length()).isLessThanOrEqualTo(problem.cost(testCase).outputBytes());
      assertThat(JudgeTexts.fault(problem, List.of(testCase), output)).isEmpty();
    }
  }

  /** People keep seeds in order to repeat a run, so a change here breaks a promise. */
  @ParameterizedTest
  @CsvSource({"traveling-spiders, 2852278160", "maze-runner, 910334462", "aunt-zhang, 1629840655"})
  void seedKeepsItsCases(String id, long checksum) throws Exception {
    CRC32 crc = new CRC32();
    crc.update(generatedInput(Problems.byId(id).orElseThrow()).getBytes(UTF_8));
    assertThat(crc.getValue()).isEqualTo(checksum);
  }

  private static <C> String generatedInput(Problem<C, ?> problem) throws Exception {
    return JudgeTexts.input(
        problem, JudgeTexts.generate(problem, "mixed", 1, 200, InputLimits.STATEMENT));
  }
}
