package casestream.cli;

import casestream.cli.console.Terminal;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which cases a generator makes. */
final class SeedOptions {
  @Option(names = "--seed", paramLabel = "S", description = "Default: random, and printed.")
  private @Nullable Long seed;

  @Option(
      names = "--profile",
      paramLabel = "P",
      description = "The kind of cases; 'casestream problems' lists them [mixed].")
  @Nullable String profile;

  boolean isGiven() {
    return seed != null || profile != null;
  }

  long seed(Terminal terminal) {
    if (seed == null) {
      // Small enough that a generator which reads its seeds as ints can count on from it.
      seed = ThreadLocalRandom.current().nextLong(1, 1_000_000_000);
      terminal.say("seed " + seed);
    }
    return seed;
  }
}
