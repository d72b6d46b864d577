package casestream.cli.commands;

import casestream.cli.output.Terminal;
import casestream.problems.text.InputException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command: it takes its options, calls one service, and prints. */
@Command(
    mixinStandardHelpOptions = true,
    versionProvider = Commands.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n")
abstract class Subcommand {
  @Option(names = "--verbose", description = "Show Kafka's warnings, and stack traces.")
  boolean verbose;

  /** Returns the exit code. */
  abstract int run(Terminal terminal) throws IOException, InputException;
}
