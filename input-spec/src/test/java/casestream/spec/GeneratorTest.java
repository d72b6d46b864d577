package casestream.spec;

import static org.assertj.core.api.Assertions.assertThat;

import casestream.spec.generate.Generator;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

/** What the generator must reach, and that a stored seed keeps its inputs. */
class GeneratorTest {
  private static List<long[]> numbersOf(String spec, int cases) {
    return Specs.first(cases, Specs.parse(spec), 1).stream().map(Specs::numbers).toList();
  }

  private static boolean all(long[] values, int from, IntPredicate holdsAt) {
    return IntStream.range(from, values.length).allMatch(holdsAt);
  }

  /**
   * Stored runs hold only seeds. If this fails, keep the old generator for them, and give the new
   * one a new {@code Generator.VERSION}.
   */
  @Test
  void versionOneGivesTheInputsThatItAlwaysDid() throws Exception {
    CRC32C checksum = new CRC32C();
    for (List<String> row : LanguageTest.forms().toList()) {
      InputSpec spec = Specs.parse(row.get(0));
      IntStream.range(0, 300)
          .forEach(index -> checksum.update(spec.generator().generate(7, index).input().bytes()));
    }
    for (String problem : Specs.exampleNames()) {
      InputSpec spec =
          new SpecText(
                  "s",
                  Files.readString(Specs.EXAMPLES.resolve(problem).resolve("input.spec"))
                      .replace("10^5", "10^3"),
                  List.of())
              .parse();
      IntStream.range(0, 140)
          .forEach(index -> checksum.update(spec.generator().generate(7, index).input().bytes()));
    }

    assertThat(Generator.VERSION).isEqualTo(1);
    assertThat(checksum.getValue()).isEqualTo(732173891L);
  }

  @Test
  void aCaseDependsOnlyOnTheSpecTheSeedAndItsIndex() {
    String spec = "N; A[N]; 1 <= N <= 999; 1 <= A <= 10^9";
    List<String> inOrder = Specs.first(80, Specs.parse(spec), 5);

    assertThat(Specs.generate(Specs.parse(spec), 5, 79)).isEqualTo(inOrder.get(79));
    assertThat(Specs.first(80, Specs.parse(spec), 6)).isNotEqualTo(inOrder);
  }

  @Test
  void theLeastComesFirstMostAreSmallAndTheGreatestComesEarly() {
    List<Long> sizes =
        numbersOf("N; A[N]; 3 <= N <= 5000; 1 <= A <= 9", 500).stream()
            .map(values -> values[0])
            .toList();

    assertThat(sizes.get(0)).isEqualTo(3);
    assertThat(sizes.subList(0, 50)).contains(5000L);
    assertThat(sizes.stream().filter(size -> size <= 20).count()).isGreaterThan(300);
  }

  @Test
  void longArraysComeEqualRisingFallingAndPeriodic() {
    List<long[]> longest =
        numbersOf("N; A[N]; 1 <= N <= 3000; |A| <= 10^9", 140).stream()
            .filter(values -> values[0] == 3000)
            .toList();

    assertThat(longest)
        .anyMatch(a -> all(a, 2, at -> a[at] == a[1]))
        .anyMatch(a -> all(a, 2, at -> a[at] >= a[at - 1]) && a[1] < a[3000])
        .anyMatch(a -> all(a, 2, at -> a[at] <= a[at - 1]) && a[1] > a[3000]);
  }

  @Test
  void treesComeAsPathsAndStarsWithPlainAndShuffledLabels() {
    List<long[]> trees = numbersOf("N; repeat N-1:;   U V; 100 <= N <= 200; U V: tree on N", 150);
    ToLongFunction<long[]> degree =
        tree ->
            Collections.max(
                LongStream.of(tree)
                    .skip(1)
                    .boxed()
                    .collect(Collectors.groupingBy(end -> end, Collectors.counting()))
                    .values());

    assertThat(trees)
        .anyMatch(tree -> degree.applyAsLong(tree) == tree[0] - 1)
        .anyMatch(
            tree -> degree.applyAsLong(tree) == 2 && all(tree, 1, at -> tree[at] == at / 2 + 1))
        .anyMatch(tree -> degree.applyAsLong(tree) == 2 && Math.abs(tree[1] - tree[2]) > 1);
  }

  @Test
  void aSumIsSpentOnManyTinyTestsOnOneHugeAndOnALargeOneBeforeASmall() {
    List<long[]> inputs =
        numbersOf(
            "T; repeat T:;   N;   A[N]; 1 <= T <= 500; 1 <= N <= 2000; A == 0; sum N <= 2000", 140);

    assertThat(inputs)
        .anyMatch(tests -> tests[0] == 500)
        .anyMatch(tests -> tests[1] == 2000)
        .anyMatch(tests -> tests[0] > 1 && tests[1] >= 1000 && tests[(int) tests[1] + 2] < 20);
  }

  @Test
  void constraintsThatRetryingWouldNeverMeetAreMetByConstruction() {
    assertThat(
            Specs.generate(
                Specs.parse("N M; repeat M:;   U V; N == 60; M == 1770; U V: graph on N, simple"),
                1,
                0))
        .hasLineCount(1771);
    assertThat(
            Specs.generate(
                Specs.parse("repeat 2500:;   X Y; 1 <= X, Y <= 50; X Y: distinct"), 1, 0))
        .hasLineCount(2500);
    assertThat(numbersOf("A[500]; 1 <= A <= 10^9; sum A == 123456789012", 20))
        .allMatch(values -> LongStream.of(values).sum() == 123456789012L);
  }

  @Test
  void pointsLieOnALineAndCoincide() {
    List<long[]> inputs = numbersOf("repeat 12:;   X Y; |X|, |Y| <= 10^6", 400);
    Predicate<long[]> isLine =
        p ->
            p[0] != p[2]
                && p[1] != p[3]
                && IntStream.range(2, 12)
                    .allMatch(
                        k ->
                            (p[2] - p[0]) * (p[2 * k + 1] - p[1])
                                == (p[3] - p[1]) * (p[2 * k] - p[0]));

    assertThat(inputs)
        .anyMatch(isLine)
        .anyMatch(p -> Math.abs(p[0]) > 1000 && p[0] == p[4] && p[1] == p[5]);
  }
}
