package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.problems.text.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each spec of examples/specs, against a plain validator that shares nothing with the language. */
class ExampleSpecsTest {
  private static final int FIRST_LARGE = 48;
  private static final int FIRST_WITH_MANY_TESTS = 69;

  static List<String> problems() throws IOException {
    return Specs.exampleNames();
  }

  private static StrictReader plainlyValidated(String problem, String input) {
    StrictReader reader = new StrictReader(input);
    PlainValidators.BY_PROBLEM.get(problem).accept(reader);
    return reader;
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyInputIsLegalAndEveryBoundIsReached(String problem) throws IOException {
    InputSpec spec = Specs.example(problem);
    Map<String, Boolean> reached = new TreeMap<>();
    Consumer<String> check =
        input ->
            plainlyValidated(problem, input)
                .bounds()
                .forEach((bound, is) -> reached.merge(bound, is, Boolean::logicalOr));

    for (long seed = 1; seed <= 12; seed++) {
      Specs.first(FIRST_LARGE, spec, seed).forEach(check);
    }
    check.accept(Specs.generate(spec, 1, FIRST_LARGE));
    for (int index = FIRST_WITH_MANY_TESTS; index < 400 && reached.containsValue(false); index++) {
      check.accept(Specs.generate(spec, 1, index));
    }

    assertThat(reached).isNotEmpty().allSatisfy((bound, is) -> assertThat(is).as(bound).isTrue());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyShrinkStepIsLegal(String problem) throws Exception {
    InputSpec spec = Specs.example(problem);
    Random random = new Random(1);
    List<String> tried = new ArrayList<>();

    for (String start : Specs.first(FIRST_LARGE, spec, 2).subList(36, FIRST_LARGE)) {
      Specs.shrink(spec, start, candidate -> tried.add(candidate) && random.nextInt(8) == 0);
    }

    assertThat(tried).hasSizeGreaterThan(30).allSatisfy(input -> plainlyValidated(problem, input));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void anInputWithOneIllegalValueIsRejected(String problem) throws Exception {
    InputSpec spec = Specs.example(problem);
    Random random = new Random(1);

    for (String input : Specs.first(FIRST_LARGE, spec, 3)) {
      assertThat(spec.validate(Specs.source(input)).untidiness()).isEmpty();
      List<StrictReader.Token> tokens = plainlyValidated(problem, input).tokens();
      StrictReader.Token token = tokens.get(random.nextInt(tokens.size()));
      for (String illegal : List.of(token.tooSmall(), token.tooLarge())) {
        String changed = input.substring(0, token.start()) + illegal + input.substring(token.end());
        assertThatThrownBy(() -> spec.validate(Specs.source(changed)), "%.300s", changed)
            .isInstanceOf(InputException.class)
            .hasMessageMatching("in:\\d+: .+");
      }
    }
  }
}
