package casestream.pipeline.publish;

import casestream.pipeline.messages.Listener;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Chooses the seed of generated cases. */
public final class Seeds {
  private Seeds() {}

  /** The user's seed, or else a random one, which is reported so that they can repeat the run. */
  public static long choose(@Nullable Long given, Listener listener) {
    if (given != null) {
      return given;
    }
    // Small enough that a generator which reads its seeds as ints can count on from it.
    long seed = ThreadLocalRandom.current().nextLong(1, 1_000_000_000);
    listener.info("seed " + seed);
    return seed;
  }
}
