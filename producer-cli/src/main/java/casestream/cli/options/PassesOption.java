package casestream.cli.options;

import picocli.CommandLine.Option;

/** How often a program may be run on one input. */
public final class PassesOption {
  @Option(
      names = "--passes",
      paramLabel = "N",
      converter = Numbers.Few.class,
      description =
          "For a multi-pass problem: the most runs that its ICPC checker or interactor may ask for [1].")
  private int passes = 1;

  public int most() {
    return passes;
  }
}
