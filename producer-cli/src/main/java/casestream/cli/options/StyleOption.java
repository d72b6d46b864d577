package casestream.cli.options;

import casestream.avro.Convention;
import picocli.CommandLine.Option;

/** The convention by which a checker and a validator are called. */
public final class StyleOption {
  private enum Style {
    TESTLIB,
    ICPC,
    CMS
  }

  @Option(
      names = "--checker-style",
      paramLabel = "testlib|icpc|cms",
      description = "How the checker and the validator are called [testlib].")
  private Style style = Style.TESTLIB;

  public Convention convention() {
    return Convention.valueOf(style.name());
  }
}
