package casestream.cli;

import casestream.cli.programs.Workbench.Trust;
import picocli.CommandLine.Option;

/** Whether programs that came from a topic may run. */
final class TrustOption {
  @Option(
      names = "--accept-programs",
      description = "Run any program that a record names. This trusts all who can write to Kafka.")
  private boolean acceptPrograms;

  Trust or(Trust otherwise) {
    return acceptPrograms ? Trust.ALL : otherwise;
  }
}
