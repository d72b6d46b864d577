package casestream.problems;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casestream.problems.text.SavedText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
  @ParameterizedTest
  @ValueSource(ints = {2045, 2046, 2047, 2048})
  void aCharacterOfTwoUnitsSurvivesWhereverItLies(int before) throws IOException {
    String text = "x".repeat(before) + Character.toString(0x1F600) + "y";

    assertThat(SavedText.asUtf8(new ByteArrayInputStream(text.getBytes(UTF_16))))
        .hasBinaryContent(text.getBytes(UTF_8));
  }
}
