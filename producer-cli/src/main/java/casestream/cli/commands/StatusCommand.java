package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.number;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.RunOperand;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Table;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunProgress;
import casestream.pipeline.runs.StoredRun;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "status",
    description = "Show a run's progress, its rate, its live workers and each worker's share.",
    footer = "  casestream status last")
final class StatusCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    try (Connection connection = wiring.connect(Access.BRIEF)) {
      StoredRun run = wiring.catalog(connection).find(operand.name());
      RunProgress now = RunProgress.of(run);
      if (json.wanted()) {
        terminal.printJson(
            Map.of(
                "run", run.id(),
                "state", now.state().toString(),
                "cases", now.cases(),
                "solved", now.solved(),
                "rate", now.rate(),
                "workers", now.workers(),
                "shares", now.shares()));
      } else {
        Table table =
            new Table()
                .row("run", run.id())
                .row("state", now.state().toString())
                .row("solved", number(now.solved()) + " of " + count(now.cases(), "case"))
                .row("rate", now.rate() == 0 ? "-" : count(now.rate(), "case") + " a second")
                .row(
                    "workers", now.workers().isEmpty() ? "none" : String.join(", ", now.workers()));
        now.shares().forEach((worker, cases) -> table.row("share", share(worker, cases, now)));
        terminal.print(table.toString());
      }
    }
    return ExitCode.OK;
  }

  private static String share(String worker, long cases, RunProgress of) {
    long percent = Math.round(100.0 * cases / Math.max(1, of.solved()));
    return "%s: %s, %d%%".formatted(worker, count(cases, "case"), percent);
  }
}
