package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.Numbers;
import casestream.cli.options.ProblemOptions;
import casestream.cli.options.SeedOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pipeline.direct.InputGeneration;
import casestream.pipeline.publish.ProblemNames;
import casestream.pipeline.publish.Seeds;
import casestream.problems.api.Problem;
import casestream.problems.api.Profile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Make random legal cases.",
    footer = {
      "  casestream generate --problem maze-runner --count 1000 --seed 1 > big.in",
      "  casestream generate --problem aunt-zhang --count 1200 --out tests"
    })
final class GenerateCommand extends Subcommand {
  @Mixin private ProblemOptions problem;

  @Option(
      names = "--count",
      required = true,
      paramLabel = "N",
      converter = Numbers.Cases.class,
      description = "How many cases.")
  private long count;

  @Mixin private SeedOptions seeds;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write files that each fit the judge's limits, not one input on stdout.")
  private @Nullable Path out;

  @Override
  int run(Terminal terminal) throws IOException {
    generate(problem.required(), terminal);
    return ExitCode.OK;
  }

  private <C> void generate(Problem<C, ?> chosen, Terminal terminal) throws IOException {
    Profile<C> profile = ProblemNames.profile(chosen, seeds.profile());
    long seed = Seeds.choose(seeds.seed(), terminal);
    InputGeneration<C> inputs = new InputGeneration<>(chosen, profile, seed, problem.limits());
    if (out == null) {
      inputs.write(count, terminal.stdout());
    } else {
      long files = inputs.writeFiles(count, out, terminal.stopSignal());
      terminal.say("wrote " + count(count, "case") + " in " + count(files, "file") + " to " + out);
    }
  }
}
