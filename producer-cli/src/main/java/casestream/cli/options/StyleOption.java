package casestream.cli.options;

import casestream.avro.Convention;
import picocli.CommandLine.Option;

/** The convention by which a checker and a validator are called. */
public final class StyleOption {
  private enum Style {
    TESTLIB,
    ICPC
  }

  @Option(
      names = "--checker-style",
      paramLabel = "testlib|icpc",
      description = "How the checker and the validator are called [testlib].")
  private Style style = Style.TESTLIB;

  public Convention convention() {
    return style == Style.ICPC ? Convention.ICPC : Convention.TESTLIB;
  }
}
