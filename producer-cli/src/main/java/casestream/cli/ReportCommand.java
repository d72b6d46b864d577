package casestream.cli;

import casestream.cli.collect.OutputFile;
import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.pages.RunPage;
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
    try (Connection connection = cluster.connect(terminal, Access.LOOK)) {
      RunPage.write(operand.find(connection), page);
    }
    OutputFile.write(out, page::writeTo);
    terminal.say("wrote " + out);
    return ExitCode.OK;
  }
}
