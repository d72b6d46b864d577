package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.ColdOption;
import casestream.cli.options.JsonOption;
import casestream.cli.options.NoSandboxOption;
import casestream.cli.options.Numbers;
import casestream.cli.options.OutOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.SpecOptions;
import casestream.cli.options.WorkOptions;
import casestream.cli.output.HardenSummary;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.harden.HardenRequest;
import casestream.pipeline.harden.HardenService;
import casestream.pipeline.judging.JudgeRequest;
import casestream.pipeline.judging.Selection;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.stream.tasks.OutputComparison;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "harden",
    description =
        "Find the tests that a package lacks: inputs that fail submissions which pass all of its tests.",
    footer = {
      "  casestream harden examples/package",
      "  casestream harden problem --spec input.spec --seconds 120 --write",
      "  casestream harden problem --generator 'gen.py -n 8' --group 1-small"
    })
final class HardenCommand extends Subcommand {
  private static final Duration USUAL_TIME = Duration.ofSeconds(30);

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "PACKAGE",
      description =
          "Inputs come from its input.spec, or else from the seeded lines of its generators.yaml.")
  private Path folder;

  @Mixin private SpecOptions spec;

  @Option(
      names = "--generator",
      paramLabel = "G",
      description =
          "In place of a spec: prints an input, given a seed as its last argument, or where {seed} stands.")
  private @Nullable String generator;

  @Option(
      names = "--group",
      paramLabel = "NAME",
      description =
          "The group whose settings apply, and that new tests go in [secret if it holds tests, or else its last group].")
  private @Nullable String group;

  @Option(
      names = "--seconds",
      paramLabel = "SECONDS",
      converter = Numbers.Seconds.class,
      description = "Search for about this long [30, unless --count is given].")
  private @Nullable Duration time;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Numbers.Cases.class,
      description = "Try at most this many inputs.")
  private @Nullable Long count;

  @Option(names = "--seed", paramLabel = "S", description = "Default: random, and printed.")
  private @Nullable Long seed;

  @Option(
      names = "--write",
      description = "Add each finding as a test, unless its answer is in dispute.")
  private boolean write;

  @Mixin private ShrinkOption shrink;
  @Mixin private ProgramOptions programs;
  @Mixin private NoSandboxOption noSandbox;
  @Mixin private ColdOption cold;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private WorkOptions work;
  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    HardenRequest request = request();
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader = wiring.loader(Trust.NO_OTHERS, programs.confinesAll());
    try (Pipeline pipeline = wiring.pipeline(loader, work.settings(cluster.asArguments()))) {
      HardenService service =
          new HardenService(pipeline, loader, cluster.directory(), terminal, wiring.cancellation());
      return json.printer(terminal).print(new HardenSummary(service.harden(request), write));
    }
  }

  private HardenRequest request() {
    if (generator != null && spec.choice().isPresent()) {
      throw new BadInputException("give either --spec or --generator");
    }
    JudgeRequest judging =
        new JudgeRequest(
            folder,
            List.of(),
            new Selection(List.of(), List.of()),
            programs.compilerFlags(),
            programs.limits(),
            new ComparisonChoice(null, null, OutputComparison.DEFAULT),
            noSandbox.taskOptions(programs),
            Optional.empty(),
            false,
            true,
            command.root().commandLine().getParseResult().originalArgs());
    HardenRequest.Search search =
        new HardenRequest.Search(
            seed,
            Objects.requireNonNullElse(count, Numbers.MOST_CASES),
            time == null && count == null ? USUAL_TIME : time,
            shrink.budget(),
            out.folder());
    return new HardenRequest(
        judging,
        generator == null ? spec.choiceFor(folder) : Optional.empty(),
        Optional.ofNullable(generator),
        Optional.ofNullable(group),
        search,
        cold.applyTo(judging.options()).warm(),
        write);
  }
}
