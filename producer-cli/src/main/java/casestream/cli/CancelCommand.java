package casestream.cli;

import casestream.avro.Cancelled;
import casestream.cli.collect.RunState;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.runs.RunProgress;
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
    try (Connection connection = cluster.connect(terminal, Access.LOOK)) {
      StoredRun run = operand.find(connection);
      boolean done = RunProgress.stateOf(run) == RunState.DONE;
      if (!done) {
        connection.board().announce(run.id(), new Cancelled());
      }
      terminal.say("run " + run.id() + (done ? " is done already" : " is cancelled"));
      if (json.wanted) {
        RunState state = done ? RunState.DONE : RunState.CANCELLED;
        terminal.printJson(Map.of("run", run.id(), "state", state.toString()));
      }
    }
    return ExitCode.OK;
  }
}
