package casestream.cli.commands;

import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a script that completes commands and options in bash and zsh.",
    footer = "  source <(casestream completion)")
final class CompletionCommand extends Subcommand {
  @Override
  int run(Terminal terminal) {
    terminal.print(AutoComplete.bash("casestream", Commands.parser("")));
    return ExitCode.OK;
  }
}
