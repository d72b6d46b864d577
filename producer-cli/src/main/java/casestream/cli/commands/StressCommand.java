package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.ComparisonOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.Numbers;
import casestream.cli.options.OutOption;
import casestream.cli.options.ProblemOptions;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.SeedOptions;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.Summary;
import casestream.cli.output.Terminal;
import casestream.judge.run.Role;
import casestream.pipeline.Pipeline;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.stress.StressRequest;
import casestream.pipeline.stress.StressService;
import casestream.problems.api.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
      converter = Numbers.Cases.class,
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
    StressRequest request = request();
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS);
    try (Pipeline pipeline =
        wiring.pipeline(loader, work.settings(out.asArguments() + cluster.asArguments()))) {
      StressService service =
          new StressService(pipeline, loader, wiring.failures(loader, out, shrink), terminal);
      return json.printer(terminal).print(Summary.of(service.stress(request)));
    }
  }

  private StressRequest request() {
    ComparisonChoice choice = comparison.choice();
    Map<Role, String> jury = new EnumMap<>(Role.class);
    jury.put(Role.GENERATOR, generator);
    jury.put(Role.REFERENCE, reference);
    jury.put(Role.CHECKER, choice.checker());
    jury.put(Role.VALIDATOR, validator);
    jury.values().removeIf(Objects::isNull);
    return new StressRequest(
        program,
        jury,
        programs.compilerFlags(),
        choice.comparison(),
        programs.limits().over(LimitOverrides.DEFAULTS),
        cases(!jury.isEmpty() || choice.isGiven()),
        keepGoing,
        arguments());
  }

  private StressRequest.Cases cases(boolean hasOwnJury) {
    Problem<?, ?> builtIn = problem.given();
    if (builtIn != null) {
      if (hasOwnJury) {
        throw new BadInputException(
            "a built-in --problem has its own generator, reference and checker; leave out either --problem or the options that name yours");
      }
      String profile = ProblemNames.profile(builtIn, seeds.profile()).name();
      return new StressRequest.Cases(builtIn.id(), profile, problem.relaxed(), seeds.seed(), count);
    }
    if (generator == null || reference == null) {
      throw new BadInputException(
          "give either --problem ID, or both --generator G and --reference R");
    }
    if (seeds.profile() != null || problem.relaxed()) {
      throw new BadInputException("--profile and --relaxed go with --problem");
    }
    return new StressRequest.Cases("", "", false, seeds.seed(), count);
  }

  private List<String> arguments() {
    List<String> words = new ArrayList<>(List.of(program));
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
