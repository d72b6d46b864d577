package casestream.cli;

import casestream.avro.Task;
import casestream.avro.TaskKind;
import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.collect.StoredRun;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.programs.StressFeed;
import casestream.cli.programs.Tally;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.GeneratedFeed;
import casestream.cli.runs.Pipeline;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "resume",
    description = "Finish an interrupted run here, without solving its finished batches again.",
    footer = "  casestream resume last --out answers")
final class ResumeCommand extends Subcommand {
  @Mixin private RunOperand operand;
  @Mixin private OutOption out;
  @Mixin private ShrinkOption shrink;
  @Mixin private TrustOption trust;
  @Mixin private ThreadsOption threads;
  @Mixin private JsonOption json;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Connection connection = cluster.connect(terminal, Access.WORK)) {
      StoredRun run = operand.find(connection);
      if (run.endsInComparison()) {
        throw Stop.badInput(
            "run %s cannot be resumed: give its '%s' command again; 'casestream report %1$s' shows how far it came"
                .formatted(run.id(), run.command()));
      }
      Workbench bench =
          new Workbench(terminal, connection.directory(), trust.or(Workbench.Trust.RECORDED));
      Optional<Task> task = run.firstTask();
      task.ifPresent(first -> bench.requireAllowed(run.id(), first));
      OutputFolder folder = OutputFolder.open(out.folder);
      Pipeline pipeline =
          new Pipeline(
              connection,
              bench.toolbox(),
              threads.count,
              out.asArguments() + cluster.asArguments());
      if (task.isPresent() && task.get().getKind() != TaskKind.SOLVE) {
        Tally tally = new Tally(task.get().getKeepGoing());
        return VerdictSummary.of(
                terminal,
                bench,
                tally,
                out.folder,
                shrink.budget,
                () -> pipeline.resume(run, recipe -> new StressFeed(recipe, tally), tally))
            .print(terminal, json);
      }
      try (AnswerFiles files = new AnswerFiles(connection, folder)) {
        pipeline.resume(run, GeneratedFeed::new, files);
        return new AnswerSummary(run.id(), files.written()).print(terminal, json);
      }
    }
  }
}
