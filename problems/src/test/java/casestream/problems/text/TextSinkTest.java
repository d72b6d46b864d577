package casestream.problems.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.api.SeededRandom;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class TextSinkTest {
  @Test
  void numbersAndTextOfEverySizeComeOutInOrder() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TextSink sink = new TextSink(out);
    StringBuilder expected = new StringBuilder();
    SeededRandom random = new SeededRandom(1);
    for (int index = 0; index < 60_000; index++) {
      long value = (random.between(0L, 1L << 60) << 4) >> random.below(64);
      sink.writeNumber(value, ' ');
      sink.writeNumber(index);
      String text = "x".repeat(index % 20_000 == 7 ? 10 * index : 1);
      sink.writeAscii(text);
      expected.append(value).append(' ').append(index).append(text);
    }
    sink.flush();
    assertThat(out.toByteArray()).isEqualTo(expected.toString().getBytes(US_ASCII));
  }
}
