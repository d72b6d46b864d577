package casestream.cli.commands;

import casestream.cli.options.JsonOption;
import casestream.cli.options.ProblemOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pipeline.direct.DirectSolving;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.BadInputException;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Say whether an output is right, and name its first fault.",
    footer = {
      "  casestream check --problem traveling-spiders input.in output.out",
      "  ./mine < input.in | casestream check input.in -"
    })
final class CheckCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "INPUT", description = "The input, or - for stdin.")
  private Path input;

  @Parameters(index = "1", paramLabel = "OUTPUT", description = "The output, or - for stdin.")
  private Path output;

  @Mixin private ProblemOptions problem;
  @Mixin private JsonOption json;

  @Override
  int run(Terminal terminal) throws IOException, InputException {
    if (input.equals(InputFiles.STDIN) && output.equals(InputFiles.STDIN)) {
      throw new BadInputException("only one of INPUT and OUTPUT can be standard input");
    }
    Optional<String> fault;
    try (InputFiles files = new InputFiles(terminal.stdin())) {
      InputSource cases = files.single(input).source();
      fault =
          new DirectSolving<>(problem.givenOrRecognised(cases), problem.limits(), terminal)
              .check(cases, files.single(output).source())
              .map(OutputFault::message);
    }
    if (json.wanted()) {
      terminal.printJson(
          Map.of("verdict", fault.isEmpty() ? "AC" : "WA", "detail", fault.orElse("")));
    } else {
      terminal.print(fault.map(why -> "WA: " + why).orElse("AC: the output is right"));
    }
    return fault.isEmpty() ? ExitCode.OK : ExitCode.FOUND_WRONG;
  }
}
