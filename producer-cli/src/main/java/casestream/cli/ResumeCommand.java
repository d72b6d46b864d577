package casestream.cli;

import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.publish.GeneratedFeed;
import casestream.cli.runs.Pipeline;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "resume",
    description = "Finish an interrupted run here, without solving its finished batches again.",
    footer = "  casestream resume last --out answers")
final class ResumeCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private OutOption out;
  @Mixin private ThreadsOption threads;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Connection connection = cluster.connect(terminal, Access.WORK)) {
      StoredRun run = operand.find(connection);
      try (AnswerFiles files = new AnswerFiles(connection, OutputFolder.open(out.folder))) {
        new Pipeline(connection, threads.count, out.asArguments() + cluster.asArguments())
            .resume(run, GeneratedFeed::new, files);
        return new AnswerSummary(run.id(), files.written()).print(terminal, json);
      }
    }
  }
}
