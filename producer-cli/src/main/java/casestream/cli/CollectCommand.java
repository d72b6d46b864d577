package casestream.cli;

import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Quantities;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.runs.Pipeline;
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
      converter = Counts.Seconds.class,
      description = "Give up after this long in all [never].")
  private @Nullable Duration timeout;

  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (timeout != null) {
      String limit = Quantities.time(timeout.toMillis() * 1000);
      terminal.abortAfter(
          timeout, Stop.unfinished("timed out after " + limit + ", before the run was whole"));
    }
    try (Connection connection = cluster.connect(terminal, Access.WORK)) {
      StoredRun run = operand.find(connection);
      try (AnswerFiles files = new AnswerFiles(connection, OutputFolder.open(out.folder))) {
        Pipeline.collect(run, files);
        return new AnswerSummary(run.id(), files.written()).print(terminal, json);
      }
    }
  }
}
