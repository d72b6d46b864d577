package casestream.cli.commands;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.RunOperand;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.local.Access;
import casestream.pages.report.RunPage;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.runs.Connection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description = "Draw a run's counts, times, workers and failures as a web page.",
    footer = "  casestream report last --out report.html")
final class ReportCommand extends Subcommand {
  @Mixin private RunOperand operand;

  @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The page.")
  private Path out;

  @Mixin private ClusterOptions cluster;

  @Override
  int run(Terminal terminal) throws IOException {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    Wiring wiring = new Wiring(terminal, cluster);
    try (Connection connection = wiring.connect(Access.BRIEF)) {
      RunPage.write(wiring.catalog(connection).find(operand.name()), page);
    }
    OutputFile.write(out, page::writeTo);
    terminal.say("wrote " + out);
    return ExitCode.OK;
  }
}
