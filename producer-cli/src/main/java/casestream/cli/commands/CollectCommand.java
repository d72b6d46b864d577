package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.Numbers;
import casestream.cli.options.OutOption;
import casestream.cli.options.RunOperand;
import casestream.cli.output.AnswerSummary;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pipeline.collect.WrittenAnswers;
import casestream.pipeline.messages.Quantities;
import casestream.pipeline.messages.StoppedException;
import casestream.pipeline.runs.Connection;
import casestream.pipeline.runs.StoredRun;
import casestream.pipeline.solve.CollectService;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "collect",
    description = "Wait for a run's answers, and write its files.",
    footer = {"  casestream collect last", "  casestream collect 3f9c --out answers --timeout 600"})
final class CollectCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private OutOption out;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "Give up after this long in all [never].")
  private @Nullable Duration timeout;

  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (timeout != null) {
      String limit = Quantities.time(timeout.toMillis() * 1000);
      terminal
          .stopSignal()
          .raiseAfter(
              timeout,
              StoppedException.because("timed out after " + limit + ", before the run was whole"));
    }
    Wiring wiring = new Wiring(terminal, cluster);
    try (Connection connection = wiring.connect(Access.WORK)) {
      StoredRun run = wiring.catalog(connection).find(operand.name());
      WrittenAnswers answers =
          new CollectService(terminal, wiring.cancellation()).collect(run, out.folder());
      return json.printer(terminal).print(new AnswerSummary(answers));
    }
  }
}
