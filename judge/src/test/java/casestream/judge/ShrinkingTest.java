package casestream.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShrinkingTest extends Fixture {
  /** The program is wrong on any number from 50 up; the reference crashes on the number 50. */
  private Shrinking shrinking() throws Exception {
    Setup setup =
        new Setup(
            command("awk 'NR == 2 { for (i = 1; i <= NF; i++) if ($i >= 50) print }'"),
            command("echo $((70 - $1)); seq -s ' ' $1 69"),
            command("awk 'NR == 2 && NF == 1 && $1 == 50 { exit 1 }'"),
            null,
            command(
                "awk 'NR == 1 { n = $1; w = NF } END { exit !(NR == 2 && NF == n && w == 1) }'"),
            Convention.TESTLIB,
            List.of(),
            ROOMY);
    return new Shrinking(judge, setup, Duration.ofMinutes(1), GO_ON);
  }

  @Test
  void textShrinksByStepsThatValidatorAndReferenceAccept() throws Exception {
    Shrunk shrunk = shrinking().text(write("input", "5\n3 9 812 4 7\n"), Verdict.WA);
    assertThat(shrunk.ending()).isEqualTo(Ending.MINIMAL);
    assertThat(shrunk.trial().input()).hasContent("1\n51\n");
  }

  @Test
  void aSearchKeepsTheSmallestInputAndItsSeed() throws Exception {
    Shrunk shrunk = shrinking().seeds(write("input", "5\n3 9 812 4 7\n"), 60, 9, Verdict.WA);
    assertThat(shrunk.ending()).isEqualTo(Ending.SEARCHED);
    assertThat(shrunk.seed()).hasValue(68);
    assertThat(shrunk.trial().input()).hasContent("2\n68 69\n");
  }
}
