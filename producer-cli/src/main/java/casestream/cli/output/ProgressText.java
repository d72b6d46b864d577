package casestream.cli.output;

import casestream.pipeline.messages.Quantities;
import java.time.Duration;
import java.util.Locale;

/**
 * Says how far a run is. The rate is the mean since the start, because cases finish a batch at a
 * time and a recent rate would jump.
 *
 * @param total less than {@code done}, or 0, while it is unknown
 * @param elapsed more than zero
 */
record ProgressText(long done, long total, Duration elapsed) {
  /** A line that wraps cannot be replaced by the next one. */
  private static final int COLUMNS = 78;

  private static final int BAR_CELLS = 20;

  /** Such as {@code 3 of 8 cases done, 0.60 cases/s, 0:05}. */
  String plain() {
    return count() + " done, " + rate() + ", " + clock(elapsed);
  }

  /** The line for a terminal. It has a bar if the total is known and the figures leave room. */
  String withBar() {
    String figures = count() + ", " + rate() + ", " + clock(elapsed);
    if (!knowsTotal()) {
      return figures;
    }
    int filled = (int) ((double) done / total * BAR_CELLS);
    String line = "[" + "=".repeat(filled) + " ".repeat(BAR_CELLS - filled) + "] " + figures;
    return line.length() <= COLUMNS ? line : figures;
  }

  private boolean knowsTotal() {
    return total > 0 && total >= done;
  }

  private String count() {
    return knowsTotal()
        ? Quantities.number(done) + " of " + Quantities.count(total, "case")
        : Quantities.count(done, "case");
  }

  private String rate() {
    double rate = done * 1e9 / elapsed.toNanos();
    String format = done == 0 || rate >= 100 ? "%,.0f" : rate >= 1 ? "%.1f" : "%.2g";
    return String.format(Locale.ROOT, format, rate) + " cases/s";
  }

  private static String clock(Duration time) {
    return time.toHours() == 0
        ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
        : String.format(
            Locale.ROOT,
            "%d:%02d:%02d",
            time.toHours(),
            time.toMinutesPart(),
            time.toSecondsPart());
  }
}
