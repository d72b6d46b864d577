package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.ComparisonOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.StandingsSummary;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.judging.JudgeRequest;
import casestream.pipeline.judging.JudgeService;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.standings.JudgedPackage;
import casestream.stream.tasks.SandboxScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "judge",
    description = "Judge programs on an ICPC package, or on a folder of tests.",
    footer = {
      "  casestream judge examples/package",
      "  casestream judge tests mine.cpp other.py --float-tolerance 1e-6"
    })
final class JudgeCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PACKAGE",
      description = "A package, or a folder of .in files with .ans or .out.")
  private Path folder;

  @Parameters(
      index = "1..*",
      paramLabel = "PROGRAM",
      description = "Default: the package's submissions.")
  private List<String> specs = new ArrayList<>();

  @Mixin private ProgramOptions programs;

  @Option(
      names = "--no-sandbox",
      description = "Do not confine the programs that are built from source.")
  private boolean noSandbox;

  @Mixin private ComparisonOptions comparison;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    if (noSandbox && programs.confinesAll()) {
      throw new BadInputException("give either --sandbox or --no-sandbox");
    }
    JudgeRequest request =
        new JudgeRequest(
            folder,
            specs,
            programs.compilerFlags(),
            programs.limits(),
            comparison.choice(),
            programs.taskOptions(noSandbox ? SandboxScope.NONE : SandboxScope.PROGRAM));
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, programs.confinesAll());
    try (Pipeline pipeline = wiring.pipeline(loader, work.settings(cluster.asArguments()))) {
      JudgedPackage judged =
          new JudgeService(pipeline, loader, terminal, wiring.cancellation()).judge(request);
      return json.printer(terminal).print(new StandingsSummary(judged));
    }
  }
}
