package casestream.cli;

import casestream.avro.Convention;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.programs.Entrant;
import casestream.cli.programs.Flags;
import casestream.cli.programs.PackageFeed;
import casestream.cli.programs.PackageSetup;
import casestream.cli.programs.Standing;
import casestream.cli.programs.VerdictGrid;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.Publication;
import casestream.cli.runs.Pipeline;
import casestream.judge.packages.ProblemPackage;
import casestream.judge.packages.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
  @Mixin private ComparisonOptions comparison;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Workbench bench = new Workbench(terminal, cluster.directory(), Workbench.Trust.NO_OTHERS);
    PackageSetup setup = PackageSetup.read(terminal, bench, folder);
    ProblemPackage contents = setup.contents();
    PackageFeed.Comparison compare = comparison(setup);
    Flags flags = programs.compilerFlags();
    List<Entrant> shown = specs.isEmpty() ? setup.submissions(flags) : setup.named(specs, flags);
    if (shown.stream().allMatch(entrant -> entrant.program().isEmpty())) {
      throw Stop.badInput(
          specs.isEmpty()
              ? folder + " has no submission that can be run; name a program after it"
              : "nothing was judged");
    }
    List<Entrant> entrants = new ArrayList<>(shown);
    if (!specs.isEmpty() && PackageFeed.derivesTime(contents, programs.limits())) {
      entrants.addAll(setup.models(flags.forJury()));
    }
    setup.validateInputs(flags.forJury());
    try (Connection connection = work.connect(terminal, cluster)) {
      Publication run = Publication.prepare(connection, work.pool);
      VerdictGrid grid = new VerdictGrid();
      PackageFeed feed = new PackageFeed(contents, entrants, compare, programs.limits(), grid);
      new Pipeline(connection, bench.toolbox(), work.threads.count, cluster.asArguments())
          .execute(run, "judge", null, feed, grid);
      List<Standing> standings =
          shown.stream().map(e -> new Standing(e, grid.row(e.name()))).toList();
      int code =
          new StandingsSummary(run.run(), contents.tests().size(), feed.limits(), standings)
              .print(terminal, json);
      // The table leaves out a model that ran only for its time.
      return grid.hasJudgeError() ? ExitCode.UNFINISHED : code;
    }
  }

  private PackageFeed.Comparison comparison(PackageSetup setup) throws IOException {
    if (setup.contents().checker().isPresent()) {
      if (comparison.isGiven()) {
        throw Stop.badInput(
            folder + " has its own output validator, so no other comparison applies");
      }
      return new PackageFeed.Comparison(
          setup.checker(programs.compilerFlags().forJury()), Convention.ICPC, List.of());
    }
    List<String> flags = comparison.flags();
    for (TestCase test : setup.contents().tests()) {
      ComparisonOptions.requireValid(
          Stream.concat(test.compareArgs().stream(), flags.stream()).toList(),
          "the flags of test " + test.name());
    }
    return new PackageFeed.Comparison(
        comparison
            .checker()
            .map(spec -> setup.workbench().require(spec, programs.compilerFlags().forJury())),
        comparison.convention(),
        flags);
  }
}
