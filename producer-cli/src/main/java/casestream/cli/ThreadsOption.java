package casestream.cli;

import picocli.CommandLine.Option;

/** How many batches this process solves at once. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Counts.Few.class,
      description = "Batches solved at once by this process [one a core].")
  int count = Runtime.getRuntime().availableProcessors();
}
