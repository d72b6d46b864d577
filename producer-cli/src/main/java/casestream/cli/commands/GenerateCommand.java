package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.Numbers;
import casestream.cli.options.PackageBuildOptions;
import casestream.cli.options.ProblemOptions;
import casestream.cli.options.SeedOptions;
import casestream.cli.options.SpecOptions;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.GenerateSummary;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.direct.InputGeneration;
import casestream.pipeline.direct.SpecGeneration;
import casestream.pipeline.generate.GenerateRequest;
import casestream.pipeline.generate.GenerateService;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.SpecChoice;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.publish.Seeds;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import casestream.spec.generate.Generator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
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
    name = "generate",
    description = "Build a package's tests, or make random legal cases.",
    footer = {
      "  casestream generate examples/package",
      "  casestream generate --spec input.spec --count 100 --seed 1 --out tests",
      "  casestream generate --problem maze-runner --count 1000 --seed 1 > big.in",
      "  casestream generate --problem aunt-zhang --count 1200 --out tests"
    })
final class GenerateCommand extends Subcommand {
  /** The options for cases that are not a package's. All others but --verbose are for a package. */
  private static final Set<String> FOR_CASES =
      Set.of(
          "--spec",
          "--where",
          "--problem",
          "--relaxed",
          "--count",
          "--case",
          "--seed",
          "--profile",
          "--out");

  @Spec private CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = "PACKAGE",
      description = "Build its data/ from its generators/generators.yaml.")
  private @Nullable Path folder;

  @Mixin private SpecOptions spec;
  @Mixin private ProblemOptions problem;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Numbers.Cases.class,
      description = "How many cases [1 with --spec].")
  private @Nullable Long count;

  @Option(
      names = "--case",
      paramLabel = "I",
      converter = Numbers.Cases.class,
      description =
          "With --spec: start at this case. The first is the least, and they then grow [1].")
  private @Nullable Long first;

  @Mixin private SeedOptions seeds;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write files that each fit the judge's limits, not one input on stdout.")
  private @Nullable Path out;

  @Mixin private PackageBuildOptions building;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      String name = option.longestName();
      if (!name.equals("--verbose") && FOR_CASES.contains(name) == (folder != null)) {
        throw new BadInputException(
            name + (folder == null ? " goes with a PACKAGE" : " does not go with a PACKAGE"));
      }
    }
    if (folder != null) {
      return build(building.request(folder), terminal);
    }
    Optional<SpecChoice> choice = spec.choice();
    Problem<?, ?> builtIn = problem.given();
    if (choice.isPresent() && builtIn == null) {
      generate(choice.get(), Objects.requireNonNullElse(count, 1L), terminal);
    } else if (choice.isPresent() || builtIn == null) {
      throw new BadInputException(
          "give either --spec FILE or --problem ID, or a PACKAGE; 'casestream problems' lists those");
    } else if (count == null || first != null) {
      throw new BadInputException("--problem needs --count, and does not take --case");
    } else {
      generate(builtIn, count, terminal);
    }
    return ExitCode.OK;
  }

  private int build(GenerateRequest request, Terminal terminal) throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, building.confinesAll());
    try (Pipeline pipeline = wiring.pipeline(loader, work.settings(cluster.asArguments()))) {
      return json.printer(terminal)
          .print(
              new GenerateSummary(
                  new GenerateService(pipeline, loader, terminal).generate(request)));
    }
  }

  private void generate(SpecChoice choice, long inputs, Terminal terminal) throws IOException {
    if (seeds.profile() != null || problem.relaxed()) {
      throw new BadInputException("--profile and --relaxed go with --problem");
    }
    if (out == null && inputs > 1) {
      throw new BadInputException(
          "standard output takes one input: give --out DIR for several, or --case I for a later one");
    }
    Generator generator = choice.load().setup().spec().generator();
    SpecGeneration cases = new SpecGeneration(generator, Seeds.choose(seeds.seed(), terminal));
    long number = Objects.requireNonNullElse(first, 1L);
    if (out == null) {
      cases.write(number, terminal.stdout());
    } else {
      cases.writeFiles(number, inputs, out, terminal.stopSignal());
      terminal.say("wrote " + count(inputs, "input") + " to " + out);
    }
  }

  private <C> void generate(Problem<C, ?> chosen, long cases, Terminal terminal)
      throws IOException {
    Profile<C> profile = ProblemNames.profile(chosen, seeds.profile());
    long seed = Seeds.choose(seeds.seed(), terminal);
    InputGeneration<C> inputs = new InputGeneration<>(chosen, profile, seed, problem.limits());
    if (out == null) {
      inputs.write(cases, terminal.stdout());
    } else {
      long files = inputs.writeFiles(cases, out, terminal.stopSignal());
      terminal.say("wrote " + count(cases, "case") + " in " + count(files, "file") + " to " + out);
    }
  }
}
