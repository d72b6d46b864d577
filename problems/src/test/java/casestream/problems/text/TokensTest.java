package casestream.problems.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokensTest {
  private static final Range ANY = Range.of("a value", 0, Long.MAX_VALUE);

  private final List<String> warnings = new ArrayList<>();

  @Test
  void greatestLongIsReadAndOverflowIsAnError() throws Exception {
    assertThat(read("9223372036854775807 007")).containsExactly(Long.MAX_VALUE, 7L);
    assertThatThrownBy(() -> read("18446744073709551617")).hasMessageEndingWith("out of range");
    assertThatThrownBy(() -> read("-1")).hasMessageEndingWith("found -1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.5", "1,2", "1e3", "+1", "-", "1-2", "２", "1\0", "1\0322", "x"})
  void wordThatIsNoIntegerIsRefusedWhole(String word) {
    assertThatThrownBy(() -> read("5\n" + word))
        .hasMessageStartingWith("x.in:2:")
        .hasMessageEndingWith("not a number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesAreCountedAcrossRefills(String newline) {
    String text = ("1 2 # note" + newline + newline + "3 4" + newline).repeat(10_000) + "?";
    assertThatThrownBy(() -> read(text)).hasMessageStartingWith("x.in:30001:");
  }

  @Test
  void gridKeepsItsLinesAndItsRange() throws Exception {
    Tokens input = open(("1 2 3\n".repeat(5000) + "4 10\n").getBytes(UTF_8));
    assertThatThrownBy(() -> input.fill(new int[15_002], Range.of("a digit", 0, 9)))
        .hasMessage("x.in:5001: expected a digit in 0..9, but found 10");
  }

  @ParameterizedTest
  @ValueSource(chars = {'0', '9', 'a', '\0'})
  void endlessWordIsRefused(char filler) throws Exception {
    InputSource endless =
        new InputSource() {
          @Override
          public String name() {
            return "x.in";
          }

          @Override
          public InputStream open() {
            return new InputStream() {
              @Override
              public int read() {
                return filler;
              }
            };
          }
        };
    Tokens input = Tokens.open(endless, warnings::add);
    assertThatThrownBy(() -> input.next(ANY)).hasMessageContaining("...'");
  }

  @Test
  void titleIsSkippedWithAWarning() throws Exception {
    assertThat(read("\nПример 2\n5")).containsExactly(5L);
    assertThat(warnings).containsExactly("x.in:2: skipped the title line 'Пример 2'");
  }

  @Test
  void titleThatHoldsDataIsRefused() {
    assertThatThrownBy(() -> read("Input: 3 1 2 3\n1\n5")).hasMessageContaining("line of its own");
  }

  @Test
  void latin1SpacesAndCommentsAreRead() throws Exception {
    assertThat(read("1\2402 # été \377\n3".getBytes(ISO_8859_1))).containsExactly(1L, 2L, 3L);
  }

  @Test
  void brokenUtf16HidesNothing() throws Exception {
    ByteBuffer text = ByteBuffer.allocate(12);
    text.asCharBuffer().put(new char[] {0xFEFF, '1', '#', 0xD800, '\n', '2'});
    assertThat(read(text.array())).containsExactly(1L, 2L);
    assertThatThrownBy(() -> read(new byte[] {-1, -2, '1', 0, '2'}))
        .isInstanceOf(InputException.class);
  }

  @Test
  void quotedTextCannotDriveATerminal() {
    assertThatThrownBy(() -> read("1\033[2J")).hasMessageContaining("'1\\x1B[2J'");
  }

  private Tokens open(byte[] bytes) throws Exception {
    return Tokens.open(InputSource.of("x.in", bytes), warnings::add);
  }

  private List<Long> read(String text) throws Exception {
    return read(text.getBytes(UTF_8));
  }

  private List<Long> read(byte[] bytes) throws Exception {
    List<Long> values = new ArrayList<>();
    try (Tokens input = open(bytes)) {
      while (!input.atEnd()) {
        values.add(input.next(ANY));
      }
    }
    return values;
  }
}
