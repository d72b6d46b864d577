package casestream.cli.options;

import java.time.Duration;
import picocli.CommandLine.Option;

/** How long failures may be shrunk for. */
public final class ShrinkOption {
  @Option(
      names = "--shrink-seconds",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "Time for shrinking, in all; 0 turns it off [15].")
  private Duration budget = Duration.ofSeconds(15);

  public Duration budget() {
    return budget;
  }
}
