package casestream.cli;

import casestream.cli.collect.AnswerFiles;
import casestream.cli.collect.OutputFolder;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.programs.LimitChoice;
import casestream.cli.programs.OwnSolverFeed;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.Feed;
import casestream.cli.publish.InputFiles;
import casestream.cli.publish.Publication;
import casestream.cli.runs.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = "Solve input files or generated cases, and write the answers.",
    footer = {
      "  casestream run examples/cases",
      "  casestream run big.in --problem maze-runner --out answers",
      "  casestream run --problem aunt-zhang --generate 1000000 --seed 7",
      "  casestream run tests --program model.cpp --out tests"
    })
final class RunCommand extends Subcommand {
  @Mixin private CaseOptions source;

  @Option(
      names = "--program",
      paramLabel = "P",
      description = "Solve with this program; each file is one case.")
  private @Nullable String program;

  @Mixin private ProgramOptions programs;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (source.readsStdin() && json.wanted) {
      throw Stop.badInput("--json cannot be used with -, because the answers go to stdout");
    }
    if (program == null && programs.isGiven()) {
      throw Stop.badInput("limits and compiler flags go with --program");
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
        Files.copy(
            folder.resolve(InputFiles.outputName(cases.files().get(0).name())), terminal.stdout());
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
    Workbench bench = new Workbench(terminal, cluster.directory(), Workbench.Trust.NO_OTHERS);
    Feed feed = program == null ? cases.feed() : ownSolver(bench, program, cases);
    try (Connection connection = work.connect(terminal, cluster);
        AnswerFiles files = new AnswerFiles(connection, folder)) {
      Publication publication = Publication.prepare(connection, work.pool);
      new Pipeline(
              connection,
              bench.toolbox(),
              work.threads.count,
              out.asArguments() + cluster.asArguments())
          .execute(publication, "run", cases.recipe(), feed, files);
      return new AnswerSummary(publication.run(), files.written());
    }
  }

  private Feed ownSolver(Workbench bench, String spec, CaseOptions.Cases cases) {
    if (cases.recipe() != null || source.problem.given() != null) {
      throw Stop.badInput(
          "--program solves files as they are; to test it on a problem, use 'stress'");
    }
    cases.files().forEach(file -> OwnSolverFeed.requireFits(file.path()));
    return new OwnSolverFeed(
        cases.files(),
        bench.require(spec, programs.compilerFlags()),
        programs.limits().over(LimitChoice.DEFAULTS));
  }
}
