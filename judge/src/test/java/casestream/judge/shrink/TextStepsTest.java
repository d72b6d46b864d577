package casestream.judge.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each test validates its own format; the fault is always a 77 or an x anywhere. */
class TextStepsTest {
  private final Random random = new Random(1);
  private int asked;

  private String numbers(int count) {
    return random.ints(count, 1, 70).mapToObj(Integer::toString).collect(Collectors.joining(" "));
  }

  private String shrink(String text, Predicate<Deque<String>> format) throws IOException {
    TextSteps.Oracle oracle =
        candidate -> {
          asked++;
          Deque<String> lines = new ArrayDeque<>(candidate.lines().toList());
          try {
            if (!format.test(lines) || !lines.isEmpty()) {
              return TextSteps.Result.ILLEGAL;
            }
          } catch (RuntimeException malformed) {
            return TextSteps.Result.ILLEGAL;
          }
          boolean fails = Pattern.compile("\\b77\\b|x").matcher(candidate).find();
          return fails ? TextSteps.Result.FAILS : TextSteps.Result.PASSES;
        };
    assertThat(oracle.ask(text)).isEqualTo(TextSteps.Result.FAILS);
    String smallest = new TextSteps(text, oracle, () -> {}).shrink();
    assertThat(asked).as("candidates").isLessThan(1000);
    return smallest.replace('\n', '/');
  }

  /** Reads a line of so many positive numbers, or throws. */
  private static int[] row(Deque<String> lines, int width) {
    int[] row = Stream.of(lines.remove().split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    if (row.length != width || IntStream.of(row).anyMatch(value -> value < 1)) {
      throw new IllegalArgumentException();
    }
    return row;
  }

  private static boolean rows(Deque<String> lines, int count, int width) {
    IntStream.range(0, count).forEach(unused -> row(lines, width));
    return true;
  }

  @Test
  void parallelArrays() throws IOException {
    String text = "900\n" + numbers(900) + "\n" + numbers(400) + " 77 " + numbers(499) + "\n";
    assertThat(shrink(text, lines -> rows(lines, 2, row(lines, 1)[0]))).isEqualTo("1/1/77/");
  }

  @Test
  void casesOfDifferentLengths() throws IOException {
    StringBuilder text = new StringBuilder("40\n");
    for (int test = 0; test < 40; test++) {
      int count = 2 + random.nextInt(9);
      text.append(
          count + "\n" + (numbers(2) + "\n").repeat(count - 1) + (test == 23 ? "5 77\n" : "5 6\n"));
    }
    Predicate<Deque<String>> format =
        lines ->
            IntStream.range(0, row(lines, 1)[0])
                .allMatch(unused -> rows(lines, row(lines, 1)[0], 2));
    assertThat(shrink(text.toString(), format)).isEqualTo("1/1/1 77/");
  }

  @Test
  void aSquareMatrix() throws IOException {
    String text = "30\n" + (numbers(30) + "\n").repeat(29) + "77 " + numbers(29) + "\n";
    Predicate<Deque<String>> format =
        lines -> {
          int size = row(lines, 1)[0];
          return rows(lines, size, size);
        };
    assertThat(shrink(text, format)).isEqualTo("2/1 1/77 1/");
  }

  @Test
  void aGridOfCharacters() throws IOException {
    String text = "21 9\n" + "..#......\n".repeat(10) + "....x....\n" + ".........\n".repeat(10);
    Predicate<Deque<String>> format =
        lines -> {
          int[] size = row(lines, 2);
          return IntStream.range(0, size[0]).allMatch(unused -> lines.remove().length() == size[1]);
        };
    assertThat(shrink(text, format)).isEqualTo("1 1/x/");
  }

  @Test
  void anArrayAndThenQueries() throws IOException {
    String text = "50 60\n" + numbers(50) + "\n" + "1 2 3\n".repeat(59) + "4 5 77\n";
    Predicate<Deque<String>> format =
        lines -> {
          int[] size = row(lines, 2);
          return rows(lines, 1, size[0]) && rows(lines, size[1], 3);
        };
    assertThat(shrink(text, format)).isEqualTo("1 1/1/1 1 77/");
  }

  @Test
  void aWeightedTree() throws IOException {
    StringBuilder text = new StringBuilder("30\n");
    for (int vertex = 2; vertex <= 30; vertex++) {
      text.append(vertex / 2 + " " + vertex + (vertex == 20 ? " 77\n" : " 5\n"));
    }
    Predicate<Deque<String>> format =
        lines ->
            IntStream.rangeClosed(2, row(lines, 1)[0])
                .allMatch(
                    vertex -> {
                      int[] edge = row(lines, 3);
                      return edge[0] < vertex && edge[1] == vertex;
                    });
    assertThat(shrink(text.toString(), format)).isEqualTo("2/1 2 77/");
  }
}
