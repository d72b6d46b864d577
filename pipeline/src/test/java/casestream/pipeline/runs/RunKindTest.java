package casestream.pipeline.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunKindTest {
  @Test
  void theStoredNamesKeepTheirMeaningAndALaterOneIsUnknown() {
    assertThat(
            Stream.of("run", "produce", "stress", "judge", "replay", "foreign", "later")
                .map(RunKind::of))
        .containsExactly(
            RunKind.RUN,
            RunKind.PRODUCE,
            RunKind.STRESS,
            RunKind.JUDGE,
            RunKind.REPLAY,
            RunKind.FOREIGN,
            RunKind.UNKNOWN);
  }
}
