package casestream.problems;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.text.InputException;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import casestream.problems.zhang.AuntZhang;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgingTest {
  private static final AuntZhang ZHANG = new AuntZhang();
  private static final List<Long> CASES = List.of(1L, 2L);
  private static final String RIGHT = "Case 1: 1\nCase 2: 1330\n";

  @Test
  void answersBeforeALateInputErrorAreOut() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Tokens input = Tokens.open(JudgeTexts.source("3\n1\n2\n101\n"), warning -> {});
    assertThatThrownBy(
            () ->
                JudgeFormat.solveAll(
                    ZHANG, ZHANG.reader(input, InputLimits.STATEMENT), new TextSink(out)))
        .isInstanceOf(InputException.class);
    assertThat(out.toString(UTF_8)).isEqualTo(RIGHT);
  }

  @Test
  void letterCaseAndWhiteSpaceDoNotMatter() throws Exception {
    assertThat(JudgeTexts.fault(ZHANG, CASES, "\r\nCASE  1:\t1 \r\ncase 2: 1330")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Case 2: 1331 | case 2, output line 2: expected 1330 (the colourings), but found '1331'",
        "Case 2: 01330 | found '01330'",
        "Case 2: +1330 | found '+1330'",
        "Case 2: 18446744073709552946 | found '18446744073709552946'",
        "Case 1: 1330 | expected '2:', but found '1:'",
        "Case 2: | but found the end of the output",
        "Case 2: 1330 # ok | after case 2, output line 2: expected the end of the output"
      })
  void firstFaultIsNamed(String secondLine, String fault) throws Exception {
    assertThat(JudgeTexts.fault(ZHANG, CASES, "Case 1: 1\r\n" + secondLine).orElseThrow())
        .contains(fault);
  }

  @Test
  void strayByteIsNotTakenForTheEnd() throws Exception {
    byte[] output = (RIGHT + " ").getBytes(UTF_8);
    output[output.length - 1] = (byte) 0xFF;
    assertThat(check(new OutputTokens(new ByteArrayInputStream(output))).orElseThrow())
        .endsWith("'\\xFF'");
  }

  @Test
  void hugeTokenIsQuotedInPart() throws Exception {
    assertThat(JudgeTexts.fault(ZHANG, CASES, "C".repeat(1 << 20)).orElseThrow())
        .hasSizeLessThan(120);
  }

  @Test
  void anOutputMayNotBeUtf16OrEndInCtrlZ() throws Exception {
    for (byte[] output : List.of(RIGHT.getBytes(UTF_16), (RIGHT + (char) 0x1A).getBytes(UTF_8))) {
      assertThat(check(new OutputTokens(new ByteArrayInputStream(output)))).isPresent();
    }
  }

  private static Optional<String> check(OutputTokens output) throws Exception {
    return JudgeFormat.checkAll(ZHANG, JudgeFormat.readerOf(CASES), output)
        .map(OutputFault::message);
  }
}
