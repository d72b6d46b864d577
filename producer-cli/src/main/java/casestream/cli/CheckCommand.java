package casestream.cli;

import casestream.cli.console.ExitCode;
import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.publish.InputFiles;
import casestream.problems.CaseReader;
import casestream.problems.Judging;
import casestream.problems.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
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
      throw Stop.badInput("only one of INPUT and OUTPUT can be standard input");
    }
    Optional<String> fault;
    try (InputFiles files = new InputFiles(terminal.stdin())) {
      InputSource cases = files.single(input).source();
      fault =
          check(problem.givenOrRecognised(cases), cases, files.single(output).source(), terminal);
    }
    if (json.wanted) {
      terminal.printJson(
          Map.of("verdict", fault.isEmpty() ? "AC" : "WA", "detail", fault.orElse("")));
    } else {
      terminal.print(fault.map(why -> "WA: " + why).orElse("AC: the output is right"));
    }
    return fault.isEmpty() ? ExitCode.OK : ExitCode.FOUND_WRONG;
  }

  private <C> Optional<String> check(
      Problem<C, ?> chosen, InputSource cases, InputSource answers, Terminal terminal)
      throws IOException, InputException {
    try (Tokens tokens = Tokens.open(cases, terminal::say);
        InputStream answer = answers.open()) {
      CaseReader<C> reader = chosen.reader(tokens, problem.limits());
      Optional<String> fault = Judging.checkAll(chosen, reader, OutputTokens.saved(answer));
      // An output is not blamed for an input that turns out to be bad further on.
      for (boolean more = fault.isPresent(); more; ) {
        more = reader.next() != null;
      }
      return fault;
    }
  }
}
