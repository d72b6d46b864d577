package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.JsonOption;
import casestream.cli.options.Numbers;
import casestream.cli.options.OutOption;
import casestream.cli.options.SeedOptions;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.SubjectOptions;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.SavingSummary;
import casestream.cli.output.Summary;
import casestream.cli.output.Terminal;
import casestream.judge.run.Role;
import casestream.pipeline.Pipeline;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.samples.SampleSaver;
import casestream.pipeline.stress.StressRequest;
import casestream.pipeline.stress.StressService;
import casestream.pipeline.verdicts.JudgedRun;
import casestream.problems.api.Problem;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
      "  casestream stress mine.cpp --spec input.spec --reference brute.py",
      "  casestream stress mine.cpp --seconds 30     (finds those two beside it)",
      "  casestream stress mine.cpp --save           (keeps the failure as a sample)",
      "  casestream stress mine.cpp --generator gen.cpp --reference brute.py",
      "  casestream stress 'python3 -O mine.py' --problem aunt-zhang --keep-going"
    })
final class StressCommand extends Subcommand {
  private static final long USUAL_CASES = 10_000;

  /** These have no bearing on a verdict, or are given anew to reproduce one. */
  private static final Set<String> NOT_REPEATED =
      Set.of(
          "--seed",
          "--count",
          "--seconds",
          "--keep-going",
          "--save",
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
      description = "A source file, a folder, an executable, or a command in quotes.")
  private String program;

  @Mixin private SubjectOptions subject;

  @Option(
      names = "--generator",
      paramLabel = "G",
      description =
          "In place of a spec: prints an input, given a seed as its last argument, or where {seed} stands.")
  private @Nullable String generator;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Numbers.Cases.class,
      description = "How many cases [10000, or as many as fit in --seconds].")
  private @Nullable Long count;

  @Option(
      names = "--seconds",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "End after about this long, by the cases judged so far.")
  private @Nullable Duration time;

  @Mixin private SeedOptions seeds;

  @Option(names = "--keep-going", description = "Judge every case, and keep the smallest failures.")
  private boolean keepGoing;

  @Option(
      names = "--save",
      description = "Add the shrunk failure and its answer to the samples that 'test' runs.")
  private boolean save;

  @Mixin private ShrinkOption shrink;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    SubjectOptions.Chosen chosen = subject.choose(program, Role.GENERATOR, generator);
    StressRequest request =
        new StressRequest(
            chosen.subject(),
            cases(),
            keepGoing,
            arguments(chosen.found(), name -> !NOT_REPEATED.contains(name)));
    chosen.announce(terminal);
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, subject.confinesAll());
    try (Pipeline pipeline =
        wiring.pipeline(loader, work.settings(out.asArguments() + cluster.asArguments()))) {
      StressService service =
          new StressService(pipeline, loader, wiring.failures(loader, out, shrink), terminal);
      JudgedRun run = service.stress(request);
      Summary summary = Summary.of(run);
      if (save) {
        SampleSaver.Saved saved = new SampleSaver(chosen.subject(), terminal).save(run.findings());
        summary = new SavingSummary(summary, saved, testArguments());
      }
      return json.printer(terminal).print(summary);
    }
  }

  private StressRequest.Cases cases() {
    Problem<?, ?> builtIn = subject.problem().given();
    long cases = count != null ? count : time != null ? Numbers.MOST_CASES : USUAL_CASES;
    if (builtIn != null) {
      String profile = ProblemNames.profile(builtIn, seeds.profile()).name();
      return new StressRequest.Cases(
          builtIn.id(), profile, subject.problem().relaxed(), seeds.seed(), cases, time);
    }
    if (seeds.profile() != null) {
      throw new BadInputException("--profile goes with --problem");
    }
    return new StressRequest.Cases("", "", false, seeds.seed(), cases, time);
  }

  /** The program, and the options that bear on a verdict and that {@code test} has too. */
  private List<String> testArguments() {
    CommandSpec test = CommandSpec.forAnnotatedObject(new TestCommand());
    return arguments(
        List.of(), name -> !NOT_REPEATED.contains(name) && test.findOption(name) != null);
  }

  private List<String> arguments(List<String> found, Predicate<String> isRepeated) {
    List<String> words = new ArrayList<>(List.of(program));
    words.addAll(found);
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptionsSet()) {
      if (isRepeated.test(option.longestName())) {
        if (option.arity().max() == 0) {
          words.add(option.longestName());
        } else {
          option
              .originalStringValues()
              .forEach(value -> words.addAll(List.of(option.longestName(), value)));
        }
      }
    }
    return words;
  }
}
