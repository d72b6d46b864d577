package casestream.cli;

import static casestream.cli.console.Quantities.count;
import static casestream.cli.console.Quantities.number;

import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Table;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.runs.RunProgress;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "status",
    description = "Show a run's progress, its rate and its live workers.",
    footer = "  casestream status last")
final class StatusCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Connection connection = cluster.connect(terminal, Access.LOOK)) {
      StoredRun run = operand.find(connection);
      RunProgress now = RunProgress.of(run);
      if (json.wanted) {
        terminal.printJson(
            Map.of(
                "run", run.id(),
                "state", now.state().toString(),
                "cases", now.cases(),
                "solved", now.solved(),
                "rate", now.rate(),
                "workers", now.workers()));
      } else {
        terminal.print(
            new Table()
                .row("run", run.id())
                .row("state", now.state().toString())
                .row("solved", number(now.solved()) + " of " + count(now.cases(), "case"))
                .row("rate", now.rate() == 0 ? "-" : count(now.rate(), "case") + " a second")
                .row("workers", now.workers().isEmpty() ? "none" : String.join(", ", now.workers()))
                .toString());
      }
    }
    return ExitCode.OK;
  }
}
