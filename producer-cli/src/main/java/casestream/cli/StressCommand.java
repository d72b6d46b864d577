package casestream.cli;

import casestream.avro.Recipe;
import casestream.avro.TaskKind;
import casestream.cli.collect.OutputFolder;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Connection;
import casestream.cli.programs.LimitChoice;
import casestream.cli.programs.StressFeed;
import casestream.cli.programs.Tally;
import casestream.cli.programs.Tasks;
import casestream.cli.programs.Workbench;
import casestream.cli.publish.Names;
import casestream.cli.publish.Publication;
import casestream.cli.runs.Pipeline;
import casestream.judge.Program;
import casestream.judge.ResourceLimits;
import casestream.problems.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "stress",
    description = "Test a program on generated cases, and shrink the first that it fails.",
    footer = {
      "  casestream stress mine.cpp --problem maze-runner",
      "  casestream stress 'python3 -O mine.py' --problem aunt-zhang --keep-going",
      "  casestream stress mine.cpp --generator gen.cpp --reference brute.py"
    })
final class StressCommand extends Subcommand {
  /** These have no bearing on a verdict, or are given anew to reproduce one. */
  private static final Set<String> NOT_REPEATED =
      Set.of(
          "--seed",
          "--count",
          "--keep-going",
          "--json",
          "--verbose",
          "--pool",
          "--threads",
          "--out",
          "--data-dir",
          "--bootstrap-server",
          "--schema-registry",
          "--command-config",
          "--partitions",
          "--replication-factor");

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "PROGRAM",
      description = "A C, C++, Java, Python or Rust file, an executable, or a command in quotes.")
  private String program;

  @Mixin private ProblemOptions problem;

  @Option(
      names = "--generator",
      paramLabel = "G",
      description = "Prints an input; gets a seed as its argument.")
  private @Nullable String generator;

  @Option(names = "--reference", paramLabel = "R", description = "A solution that is right.")
  private @Nullable String reference;

  @Option(
      names = "--validator",
      paramLabel = "V",
      description = "Accepts legal inputs, which lets failures shrink.")
  private @Nullable String validator;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Counts.Cases.class,
      description = "How many cases [10000].")
  private long count = 10_000;

  @Mixin private SeedOptions seeds;

  @Option(names = "--keep-going", description = "Judge every case, and keep the smallest failures.")
  private boolean keepGoing;

  @Mixin private ShrinkOption shrink;
  @Mixin private ProgramOptions programs;
  @Mixin private ComparisonOptions comparison;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    Problem<?, ?> builtIn = chooseProblem();
    String profile = builtIn == null ? "" : Names.profile(builtIn, seeds.profile).name();
    ResourceLimits limits = programs.limits().over(LimitChoice.DEFAULTS);
    List<String> flags = comparison.flags();
    Workbench bench = new Workbench(terminal, cluster.directory(), Workbench.Trust.NO_OTHERS);
    Program subject = bench.require(program, programs.compilerFlags());
    List<Optional<Program>> others =
        bench.require(
            List.of(
                Optional.ofNullable(generator),
                Optional.ofNullable(reference),
                comparison.checker(),
                Optional.ofNullable(validator)),
            programs.compilerFlags().forJury());
    OutputFolder.open(out.folder);
    long seed = seeds.seed(terminal);
    try (Connection connection = work.connect(terminal, cluster)) {
      Publication run = Publication.prepare(connection, work.pool);
      var jury =
          new Tasks.Jury(
              Workbench.store(run, others.get(0)),
              Workbench.store(run, others.get(1)),
              Workbench.store(run, others.get(2)),
              Workbench.store(run, others.get(3)),
              comparison.convention(),
              flags);
      var task =
          Tasks.of(TaskKind.JUDGE, Workbench.store(run, program, subject), jury, limits, keepGoing);
      Recipe recipe =
          new Recipe(
              builtIn == null ? "" : builtIn.id(),
              profile,
              seed,
              count,
              problem.relaxed,
              task,
              arguments());
      Pipeline pipeline =
          new Pipeline(
              connection,
              bench.toolbox(),
              work.threads.count,
              out.asArguments() + cluster.asArguments());
      Tally tally = new Tally(keepGoing);
      return VerdictSummary.of(
              terminal,
              bench,
              tally,
              out.folder,
              shrink.budget,
              () -> pipeline.execute(run, "stress", recipe, new StressFeed(recipe, tally), tally))
          .print(terminal, json);
    }
  }

  private @Nullable Problem<?, ?> chooseProblem() {
    Problem<?, ?> builtIn = problem.given();
    boolean ownOptions =
        generator != null || reference != null || validator != null || comparison.isGiven();
    if (builtIn != null && ownOptions) {
      throw Stop.badInput(
          "a built-in --problem has its own generator, reference and checker; leave those out, or it");
    }
    if (builtIn == null && (generator == null || reference == null)) {
      throw Stop.badInput("give either --problem ID, or both --generator G and --reference R");
    }
    if (builtIn == null && (seeds.profile != null || problem.relaxed)) {
      throw Stop.badInput("--profile and --relaxed go with --problem");
    }
    return builtIn;
  }

  private List<CharSequence> arguments() {
    List<CharSequence> words = new ArrayList<>(List.of(program));
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptionsSet()) {
      if (!NOT_REPEATED.contains(option.longestName())) {
        if (option.arity().max() == 0) {
          words.add(option.longestName());
        }
        option
            .originalStringValues()
            .forEach(value -> words.addAll(List.of(option.longestName(), value)));
      }
    }
    return words;
  }
}
