package casestream.cli.options;

import casestream.judge.run.Convention;
import picocli.CommandLine.Option;

/** The convention by which a checker and a validator are called. */
public final class StyleOption {

  @Option(
      names = "--checker-style",
      paramLabel = "testlib|icpc|cms",
      description = "How the checker, interactor and validator are called [testlib].")
  private Convention convention = Convention.TESTLIB;

  public Convention convention() {
    return convention;
  }
}
