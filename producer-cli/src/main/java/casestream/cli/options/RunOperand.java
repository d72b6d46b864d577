package casestream.cli.options;

import picocli.CommandLine.Parameters;

/** The run that a command is about. */
public final class RunOperand {
  @Parameters(index = "0", paramLabel = "RUN", description = "An id, a unique prefix, or last.")
  private String name;

  public String name() {
    return name;
  }
}
