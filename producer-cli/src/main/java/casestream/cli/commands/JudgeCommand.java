package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.ComparisonOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.NoSandboxOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.SpecOptions;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.ContestSummary;
import casestream.cli.output.PackageSummary;
import casestream.cli.output.ResultPrinter;
import casestream.cli.output.StandingsCsv;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.judging.ContestService;
import casestream.pipeline.judging.JudgeRequest;
import casestream.pipeline.judging.JudgeResult;
import casestream.pipeline.judging.JudgeService;
import casestream.pipeline.judging.Selection;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "judge",
    description = "Judge programs on an ICPC or Polygon package, a contest, or a folder of tests.",
    footer = {
      "  casestream judge examples/package",
      "  casestream judge contest --strict",
      "  casestream judge tests class/* --csv marks.csv"
    })
final class JudgeCommand extends Subcommand {

  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "PATH",
      description = "A package, a folder of packages, or a folder of inputs and answers.")
  private Path folder;

  @Parameters(
      index = "1..*",
      paramLabel = "PROGRAM",
      description = "Default: the package's submissions.")
  private List<String> specs = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "PATTERN",
      description = "Only these tests, as in sample or 'g1/0*'. May be repeated.")
  private List<String> tests = new ArrayList<>();

  @Option(
      names = "--submissions",
      paramLabel = "PATTERN",
      description = "Only these submissions, as in accepted or '*.py'. May be repeated.")
  private List<String> submissions = new ArrayList<>();

  @Option(
      names = "--strict",
      description = "Check the package more closely, and exit 1 for whatever is skipped or amiss.")
  private boolean strict;

  @Option(names = "--no-cache", description = "Run everything, and reuse no earlier result.")
  private boolean noCache;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also write the table for a spreadsheet.")
  private @Nullable Path csv;

  @Mixin private SpecOptions spec;
  @Mixin private ProgramOptions programs;

  @Mixin private NoSandboxOption noSandbox;

  @Mixin private ComparisonOptions comparison;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    JudgeRequest request = request();
    List<Path> packages = ContestService.packagesIn(request);
    if (!packages.isEmpty() && request.spec().isPresent()) {
      throw new BadInputException(
          "--spec is for one package; in a contest, give each an input.spec");
    }
    Optional<StandingsCsv> sheet = Optional.ofNullable(csv).map(StandingsCsv::at);
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, programs.confinesAll());
    ResultPrinter printer = json.printer(terminal);
    try (Pipeline pipeline = wiring.pipeline(loader, work.settings(cluster.asArguments()))) {
      JudgeService service =
          new JudgeService(pipeline, loader, cluster.directory(), terminal, wiring.cancellation());
      if (packages.isEmpty()) {
        JudgeResult result = service.judge(request);
        int exitCode = printer.print(new PackageSummary(result));
        if (sheet.isPresent()) {
          sheet.get().write(result.judged());
        }
        return exitCode;
      }
      List<ContestService.Entry> entries =
          new ContestService(service)
              .judge(packages, request, entry -> ContestSummary.describe(entry, printer));
      int exitCode = printer.print(new ContestSummary(entries));
      if (sheet.isPresent()) {
        sheet.get().write(entries);
      }
      return exitCode;
    }
  }

  private JudgeRequest request() {

    if (!specs.isEmpty() && !submissions.isEmpty()) {
      throw new BadInputException("give either --submissions or programs");
    }
    return new JudgeRequest(
        folder,
        specs,
        new Selection(tests, submissions),
        programs.compilerFlags(),
        programs.limits(),
        comparison.choice(),
        noSandbox.taskOptions(programs),
        spec.choice(),
        strict,
        !noCache,
        command.root().commandLine().getParseResult().originalArgs());
  }
}
