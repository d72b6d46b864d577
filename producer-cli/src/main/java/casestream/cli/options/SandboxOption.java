package casestream.cli.options;

import picocli.CommandLine.Option;

/** Whether every program must be confined. */
public final class SandboxOption {
  @Option(names = "--sandbox", description = "Confine every program and its compiler, or run none.")
  private boolean wanted;

  public boolean wanted() {
    return wanted;
  }
}
