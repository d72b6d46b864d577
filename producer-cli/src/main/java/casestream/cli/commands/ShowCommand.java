package casestream.cli.commands;

import casestream.cli.options.ProblemOptions;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pages.cases.CasePage;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.files.OutputFile;
import casestream.pipeline.messages.BadInputException;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.Tokens;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Draw a case, and what is wrong with an output, as a web page.",
    footer = {
      "  casestream show examples/cases/maze-runner/sample.in --out maze.html",
      "  casestream show input.in output.out --case 3 --out case.html",
      "  ./mine < input.in | casestream show input.in - --out case.html"
    })
final class ShowCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "INPUT", description = "The input, or - for stdin.")
  private Path input;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OUTPUT",
      description = "An output to judge and draw, or - for stdin.")
  private @Nullable Path output;

  @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The page.")
  private Path out;

  @Option(
      names = "--case",
      paramLabel = "N",
      description = "Which case, from 1. Default: the first wrong one, or else the first.")
  private @Nullable Long caseNumber;

  @Mixin private ProblemOptions problem;

  @Override
  int run(Terminal terminal) throws IOException, InputException {
    if (input.equals(InputFiles.STDIN) && input.equals(output)) {
      throw new BadInputException("only one of INPUT and OUTPUT can be standard input");
    }
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    try (InputFiles files = new InputFiles(terminal.stdin())) {
      InputSource cases = open(files, input);
      warnOfTitle(cases, terminal);
      CasePage.write(
          problem.givenOrRecognised(cases),
          problem.limits(),
          cases,
          output == null ? null : open(files, output),
          caseNumber == null ? OptionalLong.empty() : OptionalLong.of(caseNumber),
          page);
    }
    OutputFile.write(out, page::writeTo);
    terminal.say("wrote " + out);
    return ExitCode.OK;
  }

  /** The page reads its input several times and gives no warnings, so they are given here, once. */
  private static void warnOfTitle(InputSource cases, Terminal terminal)
      throws IOException, InputException {
    try (Tokens tokens = Tokens.open(cases, terminal::say)) {
      tokens.atEnd();
    }
  }

  private InputSource open(InputFiles files, Path path) throws IOException {
    InputFile file = files.single(path);
    if (Files.exists(out) && Files.isSameFile(out, file.path())) {
      throw new BadInputException("--out " + out + " would overwrite " + path);
    }
    return file.source();
  }
}
