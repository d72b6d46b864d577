package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.CaseOptions;
import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.PoolOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputNames;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.solve.ProduceService;
import casestream.pipeline.solve.RunInput;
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
    Wiring wiring = new Wiring(terminal, cluster);
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      RunInput input = source.resolve(terminal, inputs, OutputNames.OUT);
      try (Connection connection = wiring.connect(Access.WORK)) {
        ProduceService service =
            new ProduceService(
                connection, wiring.catalog(connection), terminal, wiring.cancellation());
        return print(service.produce(input, pool.name()), terminal);
      }
    }
  }

  private int print(ProduceService.Published run, Terminal terminal) {
    terminal.say(
        "run %s: published %s to pool %s"
            .formatted(run.id(), count(run.cases(), "case"), pool.name()));
    if (json.wanted()) {
      terminal.printJson(
          Map.of("run", run.id(), "cases", run.cases(), "errors", run.errors().messages()));
    } else {
      terminal.print(run.id());
    }
    return ExitCode.of(run.errors().severity());
  }
}
