package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.RunList;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunInventory;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "runs",
    description = "List the stored runs, and the disk that they use.",
    footer = "  casestream runs --json")
final class RunsCommand extends Subcommand {
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    try (Connection connection = wiring.connect(Access.BRIEF)) {
      RunInventory inventory = wiring.catalog(connection).inventory();
      if (json.wanted()) {
        terminal.printJson(RunList.json(inventory));
      } else {
        terminal.print(RunList.text(inventory));
      }
    }
    return ExitCode.OK;
  }
}
