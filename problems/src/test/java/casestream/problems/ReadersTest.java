package casestream.problems;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.api.InputLimits;
import casestream.problems.api.Problem;
import casestream.problems.api.SeededRandom;
import casestream.problems.builtin.Problems;
import casestream.problems.builtin.Recognition;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ReadersTest {
  private static final String BOM = Character.toString(0xFEFF);
  private static final String NO_BREAK_SPACE = Character.toString(0xA0);
  private static final String CTRL_Z = Character.toString(0x1A);

  record Sample<C>(Problem<C, ?> problem, InputLimits limits, List<C> cases) {
    static <C> Sample<C> of(Problem<C, ?> problem, InputLimits limits, long seed, int count) {
      return new Sample<>(
          problem, limits, JudgeTexts.generate(problem, "mixed", seed, count, limits));
    }

    String text() throws Exception {
      return JudgeTexts.input(problem, cases);
    }

    /** Either the text is refused, or the cases read are legal and are exactly its numbers. */
    void assertNotMisread(String damaged) throws Exception {
      List<C> read;
      try {
        read = JudgeTexts.read(problem, JudgeTexts.source(damaged), limits);
      } catch (InputException e) {
        assertThat(e.getMessage()).matches("x\\.in:[1-9]\\d*: expected \\P{Cntrl}+");
        return;
      }
      assertThat(read).allMatch(testCase -> problem.illegality(testCase, limits).isEmpty());
      assertThat(numbers(JudgeTexts.input(problem, read))).isEqualTo(numbers(damaged));
    }
  }

  @Provide
  Arbitrary<Sample<?>> samples() {
    return Combinators.combine(
            Arbitraries.of(Problems.all()),
            Arbitraries.of(InputLimits.class),
            Arbitraries.longs(),
            Arbitraries.integers().between(1, 8))
        .as((problem, limits, seed, count) -> Sample.of(problem, limits, seed, count));
  }

  @Property(tries = 200, seed = "1")
  void writtenCasesAreRecognisedAndReadBack(@ForAll("samples") Sample<?> sample) throws Exception {
    InputSource source = JudgeTexts.source(sample.text());
    assertThat(Recognition.recognise(source, sample.limits())).isSameAs(sample.problem());
    assertThat(JudgeTexts.read(sample.problem(), source, sample.limits()))
        .isEqualTo(sample.cases());
  }

  @Property(tries = 400, seed = "2")
  void fileAsPeopleKeepItReadsLikeACleanOne(@ForAll("samples") Sample<?> sample, @ForAll long seed)
      throws Exception {
    SeededRandom random = new SeededRandom(seed);
    InputSource kept = inPieces(encode(restyle(sample.text(), random), random), random);
    assertThat(JudgeTexts.read(sample.problem(), kept, sample.limits())).isEqualTo(sample.cases());
  }

  @Property(tries = 400, seed = "3")
  void truncatedFileIsNeverMisread(@ForAll("samples") Sample<?> sample, @ForAll long seed)
      throws Exception {
    String text = sample.text();
    sample.assertNotMisread(text.substring(0, new SeededRandom(seed).below(text.length())));
  }

  @Property(tries = 600, seed = "4")
  void damagedFileIsNeverMisread(@ForAll("samples") Sample<?> sample, @ForAll long seed)
      throws Exception {
    SeededRandom random = new SeededRandom(seed);
    String text = sample.text();
    // Not at the very start, where a letter makes a title.
    int from = random.between(1, text.length() - 1);
    int to = Math.min(text.length(), from + random.below(3));
    String junk =
        pick(random, "", "0", "7", " ", "\n", " 3 ", "x", "-", ".", ",", "\0", "é", "9".repeat(20));
    sample.assertNotMisread(text.substring(0, from) + junk + text.substring(to));
  }

  private static String restyle(String text, SeededRandom random) {
    String space = pick(random, " ", "  ", "\t", NO_BREAK_SPACE);
    String newline = pick(random, "\n", "\r\n", "\r");
    String lineEnd = pick(random, "", space, newline, " # 크기 3 4", "#1") + newline;
    String body =
        text.strip().replace(" ", space).replace("\n", random.percent(20) ? " " : lineEnd);
    String head = pick(random, "", "", "Sample Input 1" + newline, "예제 입력 1" + newline, newline);
    return head + body + pick(random, "", lineEnd, CTRL_Z, newline + CTRL_Z);
  }

  private static byte[] encode(String text, SeededRandom random) {
    Charset charset = pick(random, UTF_8, UTF_16LE, UTF_16BE);
    return random.percent(50) ? text.getBytes(UTF_8) : (BOM + text).getBytes(charset);
  }

  /** Arrives a few bytes at a time, as through a pipe. */
  private static InputSource inPieces(byte[] bytes, SeededRandom random) {
    return new InputSource() {
      @Override
      public String name() {
        return "x.in";
      }

      @Override
      public InputStream open() {
        return new ByteArrayInputStream(bytes) {
          @Override
          public synchronized int read(byte[] target, int offset, int length) {
            return super.read(target, offset, Math.min(length, 1 + random.below(70)));
          }
        };
      }
    };
  }

  private static List<Long> numbers(String text) {
    return Arrays.stream(text.strip().split("\\s+")).map(Long::valueOf).toList();
  }

  @SafeVarargs
  private static <T> T pick(SeededRandom random, T... choices) {
    return choices[random.below(choices.length)];
  }
}
