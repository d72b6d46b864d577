package casestream.sandbox;

import java.util.concurrent.CancellationException;

/** Lets long work be given up. Whatever waits or loops calls it often, from any thread. */
@FunctionalInterface
public interface Cancellation {
  /** For work that always runs to its end. */
  Cancellation NEVER = () -> {};

  /** Throws if the work should stop. The caller cleans up and lets the exception pass. */
  void check();

  /** Checks, and then sleeps briefly between two attempts. */
  default void pause(long millis) {
    check();
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while waiting");
    }
  }
}
