package casestream.cli.output;

import casestream.pipeline.messages.Quantities;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal, and a plain line now and then elsewhere. Quick work shows neither. */
final class Progress implements AutoCloseable {
  private static final long BAR_AFTER_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long LINE_EVERY_NANOS = Duration.ofSeconds(10).toNanos();
  private static final int COLUMNS = 78;

  private final Terminal terminal;
  private long since = System.nanoTime();
  private @Nullable ProgressBar bar;

  /** Starts the clock. */
  Progress(Terminal terminal) {
    this.terminal = terminal;
  }

  /** {@code total} may still grow, and is less than {@code done} while it is unknown. */
  void update(long done, long total) {
    long waited = System.nanoTime() - since;
    if (terminal.isInteractive()) {
      if (bar == null && waited > BAR_AFTER_NANOS) {
        bar = newBar();
      }
      if (bar != null) {
        bar.maxHint(Math.max(1, Math.max(done, total))).stepTo(done);
      }
    } else if (waited > LINE_EVERY_NANOS) {
      since = System.nanoTime();
      String of = total < done ? "" : Quantities.number(done) + " of ";
      terminal.say(of + Quantities.count(Math.max(done, total), "case") + " done");
    }
  }

  private ProgressBar newBar() {
    return new ProgressBarBuilder()
        .setTaskName("cases")
        .setInitialMax(1)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        // Through the terminal, so that a message never lands in the middle of the bar.
        .setConsumer(new DelegatingProgressBarConsumer(terminal::showTransient, COLUMNS))
        .build();
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      terminal.clearTransient();
    }
  }
}
