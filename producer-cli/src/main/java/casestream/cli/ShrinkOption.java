package casestream.cli;

import java.time.Duration;
import picocli.CommandLine.Option;

/** How long failures may be shrunk for. */
final class ShrinkOption {
  @Option(
      names = "--shrink-seconds",
      paramLabel = "SECONDS",
      converter = Counts.Seconds.class,
      description = "Time for shrinking, in all; 0 turns it off [15].")
  Duration budget = Duration.ofSeconds(15);
}
