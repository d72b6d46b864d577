package casestream.cli.output;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A bar on a terminal, and a plain line now and then elsewhere. Quick work shows neither. */
final class Progress implements AutoCloseable {
  private static final Duration BAR_AFTER = Duration.ofSeconds(1);
  private static final Duration BAR_EVERY = Duration.ofMillis(200);
  private static final Duration LINE_EVERY = Duration.ofSeconds(10);

  private final Terminal terminal;
  private final LongSupplier nanoTime;
  private final long startNanos;
  private Duration nextDue;

  /** Starts the clock. */
  Progress(Terminal terminal, LongSupplier nanoTime) {
    this.terminal = terminal;
    this.nanoTime = nanoTime;
    startNanos = nanoTime.getAsLong();
    nextDue = terminal.isInteractive() ? BAR_AFTER : LINE_EVERY;
  }

  /**
   * Prints if it is time to, whether or not the count has changed. {@code total} may still grow,
   * and is less than {@code done} while it is unknown.
   */
  void update(long done, long total) {
    Duration elapsed = Duration.ofNanos(nanoTime.getAsLong() - startNanos);
    if (elapsed.compareTo(nextDue) < 0) {
      return;
    }
    ProgressText text = new ProgressText(done, total, elapsed);
    if (terminal.isInteractive()) {
      terminal.showTransient(text.withBar());
      nextDue = elapsed.plus(BAR_EVERY);
    } else {
      terminal.say(text.plain());
      nextDue = elapsed.plus(LINE_EVERY);
    }
  }

  @Override
  public void close() {
    terminal.clearTransient();
  }
}
