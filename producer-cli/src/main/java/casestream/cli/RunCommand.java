package casestream.cli;

import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.publish.InputFiles;
import casestream.cli.publish.Publication;
import casestream.cli.runs.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "run",
    description = "Solve input files or generated cases, and write the answers.",
    footer = {
      "  casestream run examples/cases",
      "  casestream run big.in --problem maze-runner --out answers",
      "  casestream run --problem aunt-zhang --generate 1000000 --seed 7"
    })
final class RunCommand extends Subcommand {
  @Mixin private CaseOptions source;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (source.readsStdin() && json.wanted) {
      throw Stop.badInput("--json cannot be used with -, because the answers go to stdout");
    }
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      CaseOptions.Cases cases = source.resolve(terminal, inputs);
      if (source.readsStdin()) {
        return solveToStdout(terminal, cases);
      }
      OutputFolder.requireApart(out.folder, cases.files());
      return solve(terminal, cases, out.folder).print(terminal, json);
    }
  }

  /** Goes through a file, so that stdout too gets all of the answers or none. */
  private int solveToStdout(Terminal terminal, CaseOptions.Cases cases) throws IOException {
    Path folder = Files.createTempDirectory("casestream-");
    try {
      AnswerSummary summary = solve(terminal, cases, folder);
      if (summary.written().files() > 0) {
        Files.copy(folder.resolve(InputFiles.outputName(cases.files().get(0).name())), terminal.stdout());
      }
      terminal.say(summary.line("stdout"));
      return summary.written().faults().exitCode();
    } finally {
      Utils.delete(folder.toFile());
    }
  }

  private AnswerSummary solve(Terminal terminal, CaseOptions.Cases cases, Path root)
      throws IOException {
    OutputFolder folder = OutputFolder.open(root);
    try (Connection connection = work.connect(terminal, cluster);
        AnswerFiles files = new AnswerFiles(connection, folder)) {
      Publication publication = Publication.prepare(connection, work.pool);
      new Pipeline(connection, work.threads.count, out.asArguments() + cluster.asArguments())
          .execute(publication, "run", cases.recipe(), cases.feed(), files);
      return new AnswerSummary(publication.run(), files.written());
    }
  }
}
