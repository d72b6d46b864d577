package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.text.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundsReachTest {
  private final List<InputException> illegal = new ArrayList<>();

  private List<String> unreached(String spec, String... inputs) throws IOException {
    return Specs.parse(spec)
        .unreachedBy(Stream.of(inputs).map(Specs::input).map(Specs::source).toList(), illegal::add);
  }

  @Test
  void eachSideOfAChainIsABoundOfItsOwn() throws IOException {
    assertThat(unreached("N K; 1 <= K < N <= 100", "90 1", "7 5"))
        .containsExactlyInAnyOrder(
            "the upper bound of N in '1 <= K < N <= 100' (s:2); the nearest is 90",
            "the lower bound of N in '1 <= K < N <= 100' (s:2); the nearest is 7",
            "the upper bound of K in '1 <= K < N <= 100' (s:2); the nearest is 5",
            "the bound on K and N in '1 <= K < N <= 100' (s:2); the nearest is 1 away");
    assertThat(unreached("N K; 1 <= K < N <= 100", "100 99", "2 1")).isEmpty();
  }

  @Test
  void elementsLengthsAndSumsHaveBoundsToo() throws IOException {
    String spec =
        "T; repeat T:;   N S;   A[N]; 1 <= T <= 2; 1 <= N <= 3; |A| <= 9; S: string of a-z, length 1..4; sum N <= 5";
    assertThat(unreached(spec, "2;1 a;9;3 abc;-8 0 0", "1;1 a;0"))
        .satisfiesExactly(
            one -> assertThat(one).contains("lower bound of A", "the nearest is -8"),
            one -> assertThat(one).contains("upper bound of |S|", "the nearest is 3"),
            one -> assertThat(one).contains("upper bound of the sum", "the nearest is 4"));
    assertThat(unreached(spec, "2;2 a;9 0;3 abcd;-9 0 0", "1;1 a;0")).isEmpty();
  }

  @Test
  void aBoundThatOtherConstraintsKeepOutOfReachIsReachedAtTheirs() throws IOException {
    assertThat(unreached("N; 1 <= N <= 100; N <= 10", "1", "10")).isEmpty();
  }

  @Test
  void anIllegalInputReachesNothing() throws IOException {
    assertThat(unreached("N M; 1 <= N <= 5; M == 0", "1 0", "5 1"))
        .singleElement()
        .asString()
        .endsWith("the nearest is 1");
    assertThat(illegal).hasSize(1);
  }
}
