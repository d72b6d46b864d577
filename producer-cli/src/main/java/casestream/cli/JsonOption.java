package casestream.cli;

import casestream.cli.console.Terminal;
import picocli.CommandLine.Option;

/** Asks for output that a script can read. */
final class JsonOption {
  @Option(names = "--json", description = "Print one JSON object on stdout.")
  boolean wanted;

  /** Prints text for people: on stdout, or on stderr if stdout is kept for the JSON. */
  void printUnlessWanted(Terminal terminal, String text) {
    if (wanted) {
      terminal.say(text);
    } else {
      terminal.print(text);
    }
  }
}
