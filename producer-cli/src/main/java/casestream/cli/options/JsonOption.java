package casestream.cli.options;

import casestream.cli.output.ResultPrinter;
import casestream.cli.output.Terminal;
import picocli.CommandLine.Option;

/** Asks for output that a script can read. */
public final class JsonOption {
  @Option(names = "--json", description = "Print one JSON object on stdout.")
  private boolean wanted;

  public boolean wanted() {
    return wanted;
  }

  public ResultPrinter printer(Terminal terminal) {
    return new ResultPrinter(terminal, wanted);
  }
}
