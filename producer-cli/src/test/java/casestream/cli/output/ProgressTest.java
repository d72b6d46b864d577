package casestream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private static final long START_MILLIS = -5_000;

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private long nowMillis = START_MILLIS;

  private Progress start(boolean interactive) {
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, interactive);
    return new Progress(terminal, () -> nowMillis * 1_000_000);
  }

  private String printedAt(long millis, Progress progress, long done, long total) {
    err.reset();
    nowMillis = START_MILLIS + millis;
    progress.update(done, total);
    return err.toString(UTF_8);
  }

  private static String replacing(String line) {
    return "\r" + line + "\u001b[K";
  }

  @Test
  void quickWorkPrintsNothing() {
    Progress progress = start(true);
    printedAt(900, progress, 5, 8);
    progress.close();
    assertThat(err.size()).isZero();
  }

  @Test
  void theClockAndTheRateMoveWhileTheCountStandsStill() {
    Progress progress = start(true);
    assertThat(printedAt(1_000, progress, 2, 8))
        .isEqualTo(replacing("[=====               ] 2 of 8 cases, 2.0 cases/s, 0:01"));
    assertThat(printedAt(1_100, progress, 2, 8)).isEmpty();
    assertThat(printedAt(65_000, progress, 2, 8))
        .isEqualTo(replacing("[=====               ] 2 of 8 cases, 0.031 cases/s, 1:05"));
  }

  @Test
  void anUnknownTotalHasNoBar() {
    Progress progress = start(true);
    assertThat(printedAt(1_000, progress, 0, -1)).isEqualTo(replacing("0 cases, 0 cases/s, 0:01"));
    assertThat(printedAt(2_000, progress, 0, 0)).isEqualTo(replacing("0 cases, 0 cases/s, 0:02"));
    assertThat(printedAt(3_725_000, progress, 7_450_000, -1))
        .isEqualTo(replacing("7,450,000 cases, 2,000 cases/s, 1:02:05"));
  }

  @Test
  void theBarGivesWayToLongFigures() {
    assertThat(printedAt(100_000, start(true), 100_000_000, 1_000_000_000))
        .isEqualTo(replacing("100,000,000 of 1,000,000,000 cases, 1,000,000 cases/s, 1:40"));
  }

  @Test
  void closingErasesTheBar() {
    Progress progress = start(true);
    printedAt(1_000, progress, 8, 8);
    progress.close();
    assertThat(err.toString(UTF_8)).contains("[" + "=".repeat(20) + "]").endsWith(replacing(""));
  }

  @Test
  void withoutATerminalAPlainLineComesEveryTenSeconds() {
    Progress progress = start(false);
    assertThat(printedAt(9_900, progress, 5, 80)).isEmpty();
    assertThat(printedAt(10_000, progress, 5, 80))
        .isEqualToIgnoringNewLines("5 of 80 cases done, 0.50 cases/s, 0:10");
    assertThat(printedAt(19_900, progress, 50, 80)).isEmpty();
    assertThat(printedAt(20_000, progress, 50, -1))
        .isEqualToIgnoringNewLines("50 cases done, 2.5 cases/s, 0:20");
  }
}
