package casestream.cli;

import static casestream.cli.console.Quantities.count;

import casestream.cli.collect.Faults;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.publish.InputFiles;
import casestream.cli.publish.Publication;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "produce",
    description = "Publish a run to a pool of workers, and print its id.",
    footer = {
      "  run=$(casestream produce examples/cases)",
      "  casestream produce --problem maze-runner --generate 5000000 --pool lab"
    })
final class ProduceCommand extends Subcommand {
  @Mixin private CaseOptions source;
  @Mixin private PoolOption pool;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      CaseOptions.Cases cases = source.resolve(terminal, inputs);
      try (Connection connection = cluster.connect(terminal, Access.WORK)) {
        Publication run = Publication.prepare(connection, pool.name);
        run.open("produce", cases.recipe());
        run.publish(cases.feed());
        Faults faults = new Faults(terminal);
        run.inputErrors().forEach(error -> faults.report(ExitCode.BAD_INPUT, error));
        terminal.say(
            "run "
                + run.run()
                + ": published "
                + count(run.cases(), "case")
                + " to pool "
                + pool.name);
        if (json.wanted) {
          terminal.printJson(
              Map.of("run", run.run(), "cases", run.cases(), "errors", faults.messages()));
        } else {
          terminal.print(run.run());
        }
        return faults.exitCode();
      }
    }
  }
}
