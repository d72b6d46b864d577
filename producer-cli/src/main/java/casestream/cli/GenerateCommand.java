package casestream.cli;

import static casestream.cli.console.Quantities.count;

import casestream.cli.collect.OutputFile;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.publish.Names;
import casestream.problems.Problem;
import casestream.problems.Profile;
import casestream.problems.text.TextSink;
import java.io.IOException;
import java.io.OutputStream;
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
      converter = Counts.Cases.class,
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
    Profile<C> profile = Names.profile(chosen, seeds.profile);
    long seed = seeds.seed(terminal);
    if (out == null) {
      write(chosen, profile, seed, 0, count, terminal.stdout());
      return;
    }
    long perFile = chosen.casesPerInput();
    long files = (count + perFile - 1) / perFile;
    // Padded, so that every tool sorts the names alike.
    int digits = Long.toString(files).length();
    for (long file = 1; file <= files; file++) {
      terminal.checkpoint();
      String name = "0".repeat(digits - Long.toString(file).length()) + file + ".in";
      long first = (file - 1) * perFile;
      long end = Math.min(count, first + perFile);
      OutputFile.write(
          out.resolve(name), stream -> write(chosen, profile, seed, first, end, stream));
    }
    terminal.say("wrote " + count(count, "case") + " in " + count(files, "file") + " to " + out);
  }

  private <C> void write(
      Problem<C, ?> chosen,
      Profile<C> profile,
      long seed,
      long first,
      long end,
      OutputStream stream)
      throws IOException {
    TextSink sink = new TextSink(stream);
    chosen.writeHeader(end - first, sink);
    for (long index = first; index < end; index++) {
      chosen.writeCase(profile.generate(seed, index, problem.limits()), sink);
    }
    sink.flush();
  }
}
