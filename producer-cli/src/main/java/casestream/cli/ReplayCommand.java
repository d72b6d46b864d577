package casestream.cli;

import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.publish.Publication;
import casestream.cli.runs.AnswerComparison;
import casestream.cli.runs.Changes;
import casestream.cli.runs.Pipeline;
import casestream.cli.runs.ReplayFeed;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "replay",
    description = "Solve a stored run again, and report what changed.",
    footer = "  casestream replay 3f9c --out again")
final class ReplayCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Connection connection = work.connect(terminal, cluster)) {
      StoredRun original = operand.find(connection);
      ReplayFeed.requireWhole(original);
      try (AnswerFiles files = new AnswerFiles(connection, OutputFolder.open(out.folder));
          AnswerComparison comparison = new AnswerComparison(original, files)) {
        Publication run = Publication.prepare(connection, work.pool);
        new Pipeline(connection, work.threads.count, out.asArguments() + cluster.asArguments())
            .execute(run, "replay", null, new ReplayFeed(original, batch -> batch), comparison);
        Changes changes = comparison.changes();
        AnswerSummary summary = new AnswerSummary(run.run(), files.written());
        terminal.say(summary.line(out.folder.toString()));
        if (json.wanted) {
          Map<String, Object> object = summary.toJson();
          object.put("changed", changes.count());
          terminal.printJson(object);
        } else {
          terminal.print(changes.describe("answer", original.id()));
        }
        return Math.max(files.written().faults().exitCode(), changes.count() > 0 ? ExitCode.FOUND_WRONG : 0);
      }
    }
  }
}
