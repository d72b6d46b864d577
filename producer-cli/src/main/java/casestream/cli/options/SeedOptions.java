package casestream.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which cases a generator makes. */
public final class SeedOptions {
  @Option(names = "--seed", paramLabel = "S", description = "Default: random, and printed.")
  private @Nullable Long seed;

  @Option(
      names = "--profile",
      paramLabel = "P",
      description = "The kind of cases; 'casestream problems' lists them [mixed].")
  private @Nullable String profile;

  boolean isGiven() {
    return seed != null || profile != null;
  }

  public @Nullable Long seed() {
    return seed;
  }

  public @Nullable String profile() {
    return profile;
  }
}
