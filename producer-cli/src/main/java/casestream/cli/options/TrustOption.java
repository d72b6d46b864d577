package casestream.cli.options;

import casestream.pipeline.programs.Trust;
import picocli.CommandLine.Option;

/** Whether programs that came from a topic may run. */
public final class TrustOption {
  @Option(
      names = "--accept-programs",
      description = "Run any program that a record names. This trusts all who can write to Kafka.")
  private boolean acceptPrograms;

  public Trust or(Trust otherwise) {
    return acceptPrograms ? Trust.ALL : otherwise;
  }
}
