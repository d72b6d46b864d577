package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.RunOperand;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "cancel",
    description = "Stop a run: its publisher, its workers and its collectors.",
    footer = "  casestream cancel last")
final class CancelCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    try (Connection connection = wiring.connect(Access.BRIEF)) {
      StoredRun run = wiring.catalog(connection).find(operand.name());
      RunState state = run.cancel();
      terminal.say(
          "run " + run.id() + (state == RunState.DONE ? " is done already" : " is cancelled"));
      json.printer(terminal).jsonIfWanted(Map.of("run", run.id(), "state", state.toString()));
    }
    return ExitCode.OK;
  }
}
