package casestream.cli;

import picocli.CommandLine.Option;

/** Asks for output that a script can read. */
final class JsonOption {
  @Option(names = "--json", description = "Print one JSON object on stdout.")
  boolean wanted;
}
