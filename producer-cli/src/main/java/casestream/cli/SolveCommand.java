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
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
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
      solve(problem.givenOrRecognised(input), input, terminal);
    }
    return ExitCode.OK;
  }

  private <C> void solve(Problem<C, ?> chosen, InputSource input, Terminal terminal)
      throws IOException, InputException {
    if (trace && !chosen.canTrace()) {
      throw Stop.badInput(chosen.id() + " has no states to trace");
    }
    TextSink out = new TextSink(terminal.stdout());
    try (Tokens tokens = Tokens.open(input, terminal::say)) {
      CaseReader<C> cases = chosen.reader(tokens, problem.limits());
      if (!trace) {
        Judging.solveAll(chosen, cases, out);
        return;
      }
      long number = 0;
      for (C testCase = cases.next(); testCase != null; testCase = cases.next()) {
        chosen.writeTrace(++number, testCase, out);
        out.flush();
      }
    }
  }
}
