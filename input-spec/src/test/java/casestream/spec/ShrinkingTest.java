package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.spec.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Each test plays a program that fails where a condition holds. */
class ShrinkingTest {
  private static String shrink(String spec, String start, Predicate<long[]> fails)
      throws Exception {
    assertThat(Specs.numbers(Specs.input(start))).matches(fails);
    return Specs.shrink(
            Specs.parse(spec), Specs.input(start), text -> fails.test(Specs.numbers(text)))
        .strip()
        .replace('\n', ';');
  }

  @Test
  void testsAndElementsGoWithTheirCountsAndAValueStopsAtItsThreshold() throws Exception {
    String spec = "T; repeat T:;   N;   A[N]; 1 <= T, N <= 9; |A| <= 10^9";

    assertThat(
            shrink(
                spec,
                "3;2;5 -7;4;8 900000 -3 1;1;6",
                a -> LongStream.of(a).anyMatch(x -> x >= 12345)))
        .isEqualTo("1;1;12345");
  }

  @Test
  void equalValuesAndASumFallTogether() throws Exception {
    String spec = "A B C; 1 <= A, B, C <= 10^9";

    assertThat(shrink(spec, "777777 5 777777", a -> a[0] == a[2] && a[0] > 9)).isEqualTo("10 1 10");
    assertThat(shrink(spec, "1234 4321 5555", a -> a[0] + a[1] == a[2])).isEqualTo("1 1 2");
  }

  @Test
  void queriesFollowTheElementsThatTheyPointAt() throws Exception {
    String spec = "N; A[N]; L R; 1 <= L <= R <= N <= 99; 0 <= A <= 9";
    Predicate<long[]> from7To3 =
        a -> a[(int) a[a.length - 2]] == 7 && a[(int) a[a.length - 1]] == 3;

    assertThat(shrink(spec, "8;1 2 7 4 5 3 6 8;3 6", from7To3)).isEqualTo("2;7 3;1 2");
  }

  @Test
  void verticesAndEdgesGoAndTheRestAreRenumbered() throws Exception {
    String spec =
        "N M; repeat M:;   U V W; 2 <= N <= 99; 1 <= W <= 99; U V: graph on N, simple, connected";
    String start = "7 8;5 7 4;7 2 50;2 6 9;6 5 3;1 5 8;3 1 60;4 3 2;4 7 7";

    assertThat(shrink(spec, start, a -> a[1] >= a[0])).matches("3 3(;[123] [123] 1){3}");
    assertThat(shrink(spec, start, a -> LongStream.of(a).anyMatch(x -> x == 60)))
        .isEqualTo("2 1;1 2 60");
  }

  @Test
  void aPermutationStaysOne() throws Exception {
    Predicate<long[]> hasDescent =
        a -> IntStream.range(2, a.length).anyMatch(at -> a[at] < a[at - 1]);

    assertThat(shrink("N; P[N]; 1 <= N <= 99; P: permutation", "7;2 4 7 1 3 5 6", hasDescent))
        .isEqualTo("2;2 1");
    String shuffled =
        IntStream.range(0, 200)
            .mapToObj(at -> String.valueOf((150 + 73 * at) % 200 + 1))
            .collect(Collectors.joining(" "));
    assertThat(
            shrink(
                "N; P[N]; 2 <= N <= 200; P: permutation", "200;" + shuffled, a -> a[1] > a[2] + 5))
        .startsWith("7;7 1 ");
  }

  @Test
  void aSizeKeepsItsParityAndATotalFollowsItsTerms() throws Exception {
    String odd = "N; A[N]; 3 <= N <= 999; 1 <= A <= 9";
    String start = "801;2" + " 1".repeat(800);

    assertThat(shrink(odd + "; N % 2 == 1", start, a -> a[1] == 2)).isEqualTo("3;2 1 1");
    assertThat(shrink(odd, start, a -> a[0] % 2 == 1 && a[1] == 2)).isEqualTo("3;2 1 1");
    assertThat(
            shrink(
                "N S; A[N]; 1 <= N, S <= 999; 1 <= A <= 9; sum A == S",
                "100 101;2" + " 1".repeat(99),
                a -> a[2] == 2))
        .isEqualTo("1 2;2");
  }

  @Test
  void stringsAndGridsLoseLettersRowsColumnsAndTheirAlphabet() throws Exception {
    InputSpec word = Specs.parse("S; S: string of a-z, length 1..99");
    InputSpec grid =
        Specs.parse("H W; repeat H:;   G; 1 <= H, W <= 9; G: string of \".#\", length W");

    assertThat(Specs.shrink(word, "qwxyxert\n", text -> text.matches("(?s).*(.)(?!\\1).\\1.*")))
        .isEqualTo("aba\n");
    assertThat(Specs.shrink(grid, "3 4\n....\n#.#.\n.##.\n", text -> text.contains("#.#")))
        .isEqualTo("1 3\n#.#\n");
  }

  @Test
  void aFailureAtTheGreatestSizeTakesFewRuns() throws Exception {
    InputSpec spec = Specs.parse("N; P[N]; 1 <= N <= 30000; P: permutation");
    List<String> tried = new ArrayList<>();

    String smallest =
        Specs.shrink(
            spec,
            Specs.generate(spec, 1, 48),
            text -> tried.add(text) && text.startsWith("30000\n"));

    assertThat(smallest).startsWith("30000\n1 2 3 4 ");
    assertThat(tried).hasSizeLessThan(20);
  }

  @Test
  void treesGraphsAndGridsAreFoundForAPicture() throws Exception {
    InputSpec spec =
        Specs.parse(
            "N; C[N]; repeat N-1:;   U V W; K; P[K-1]; repeat 2:;   A[2]; 1 <= N, K, C, W, A <= 9; U V: tree on N; 1 <= P_i <= i");

    assertThat(spec.sketches(Specs.source(Specs.input("2;7 8;2 1 9;2;1;1 2;3 4"))))
        .containsExactly(
            new Sketch.Graph(
                "U V", 1, List.of("7", "8"), List.of(new Sketch.Edge(2, 1, "9")), false),
            new Sketch.Graph(
                "P, as parents", 1, List.of("", ""), List.of(new Sketch.Edge(1, 2, "")), false),
            new Sketch.Grid("A", List.of(List.of("1", "2"), List.of("3", "4"))));
  }
}
