package casestream.cli.commands;

import casestream.cli.options.ComparisonOptions;
import casestream.cli.options.DataDirOption;
import casestream.cli.options.JsonOption;
import casestream.cli.options.PassesOption;
import casestream.cli.options.ProgramOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.ResultPrinter;
import casestream.cli.output.Terminal;
import casestream.cli.output.TestSummary;
import casestream.pipeline.programs.LimitOverrides;
import casestream.pipeline.samples.TestRequest;
import casestream.pipeline.samples.TestService;
import casestream.pipeline.samples.Watch;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = "Run a program on its samples, and show where an output is wrong.",
    footer = {
      "  casestream test a.cpp",
      "  casestream test a.cpp --watch --debug",
      "  casestream test a.py samples/a --float-tolerance 1e-6"
    })
final class TestCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "PROGRAM",
      description = "A source file, a folder, an executable, or a command in quotes.")
  private String program;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DIR",
      description =
          "Holds .in files with .out or .ans [test, tests or samples beside the program, or else its own folder].")
  private @Nullable Path folder;

  @Option(names = "--watch", description = "Run again on each save, until Ctrl-C.")
  private boolean watch;

  @Mixin private ProgramOptions programs;
  @Mixin private ComparisonOptions comparison;
  @Mixin private PassesOption passes;
  @Mixin private JsonOption json;
  @Mixin private DataDirOption data;

  @Override
  int run(Terminal terminal) throws IOException {
    TestRequest request =
        new TestRequest(
            program,
            folder,
            programs.compilerFlags(),
            comparison.choice(),
            passes.most(),
            programs.limits().over(LimitOverrides.DEFAULTS),
            programs.taskOptions());
    if (!watch) {
      return testOnce(request, terminal, terminal.stopSignal());
    }
    new Watch(request, terminal, terminal.stopSignal())
        .repeat(untilSaved -> testOnce(request, terminal, untilSaved));
    return ExitCode.INTERRUPTED;
  }

  private int testOnce(TestRequest request, Terminal terminal, Cancellation cancellation)
      throws IOException {
    ResultPrinter printer = json.printer(terminal);
    TestService service = new TestService(data.directory(), terminal);
    return printer.print(
        new TestSummary(
            service.test(request, result -> TestSummary.show(result, printer), cancellation)));
  }
}
