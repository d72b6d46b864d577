package casestream.cli.commands;

import casestream.cli.options.ProblemOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pipeline.direct.DirectSolving;
import casestream.pipeline.files.InputFiles;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Print the answers of one input, without Kafka.",
    footer = {
      "  casestream solve examples/cases/maze-runner/sample.in",
      "  casestream solve --problem maze-runner --trace < input.in"
    })
final class SolveCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
  private Path file = InputFiles.STDIN;

  @Mixin private ProblemOptions problem;

  @Option(names = "--trace", description = "Print a maze's state after every move and turn.")
  private boolean trace;

  @Override
  int run(Terminal terminal) throws IOException, InputException {
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      // Recognising a problem reads the input twice, so only then is a pipe copied first.
      InputSource input =
          problem.given() != null && file.equals(InputFiles.STDIN)
              ? InputFiles.named("stdin", terminal::stdin)
              : inputs.single(file).source();
      DirectSolving<?> solving =
          new DirectSolving<>(problem.givenOrRecognised(input), problem.limits(), terminal);
      if (trace) {
        solving.trace(input, terminal.stdout());
      } else {
        solving.solve(input, terminal.stdout());
      }
    }
    return ExitCode.OK;
  }
}
