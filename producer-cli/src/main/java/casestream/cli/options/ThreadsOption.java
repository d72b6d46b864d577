package casestream.cli.options;

import picocli.CommandLine.Option;

/** How many batches this process solves at once. */
public final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Numbers.Few.class,
      description = "Batches solved at once by this process [one a core].")
  private int count = Runtime.getRuntime().availableProcessors();

  public int count() {
    return count;
  }
}
