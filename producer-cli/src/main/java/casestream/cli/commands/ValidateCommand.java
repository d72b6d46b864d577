package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.DataDirOption;
import casestream.cli.options.IncludeOption;
import casestream.cli.options.JsonOption;
import casestream.cli.options.SandboxOption;
import casestream.cli.options.SpecOptions;
import casestream.cli.options.StyleOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.ResultPrinter;
import casestream.cli.output.Terminal;
import casestream.pipeline.direct.Validation;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.SpecChoice;
import casestream.pipeline.programs.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "validate",
    description = "Say whether input files are legal, and name the first fault of each.",
    footer = {
      "  casestream validate tests --spec input.spec",
      "  casestream validate big.in --validator validator.cpp"
    })
final class ValidateCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders of *.in files, or - for stdin.")
  private List<Path> paths;

  @Mixin private SpecOptions spec;

  @Option(
      names = "--strict",
      description = "With a spec: also refuse CR LF, and extra or missing white space.")
  private boolean strict;

  @Option(
      names = "--validator",
      paramLabel = "V",
      description = "A program or a .ctd script that accepts legal inputs.")
  private @Nullable String validator;

  @Mixin private StyleOption style;
  @Mixin private IncludeOption includes;
  @Mixin private SandboxOption sandbox;
  @Mixin private JsonOption json;
  @Mixin private DataDirOption data;

  @Override
  int run(Terminal terminal) throws IOException {
    Optional<SpecChoice> choice = spec.choice();
    if (choice.isPresent() == (validator != null)) {
      throw new BadInputException("give either --spec FILE or --validator PROGRAM");
    }
    if (strict && choice.isEmpty()) {
      throw new BadInputException("--strict goes with --spec");
    }
    Validation validation = new Validation(terminal, terminal.stopSignal());
    try (InputFiles inputs = new InputFiles(terminal.stdin())) {
      List<InputFile> files = inputs.list(paths);
      List<String> faults =
          choice.isPresent()
              ? validation.bySpec(files, choice.get().load().setup().spec(), strict)
              : validation.byValidator(
                  files,
                  new ProgramLoader(
                      data.directory(),
                      Trust.NO_OTHERS,
                      sandbox.wanted(),
                      terminal,
                      terminal.stopSignal()),
                  Objects.requireNonNull(validator),
                  new CompilerFlags(List.of(), includes.folders(), false),
                  style.convention());
      ResultPrinter printer = json.printer(terminal);
      faults.forEach(printer::text);
      terminal.say(
          "checked "
              + count(files.size(), "file")
              + ": "
              + (faults.isEmpty() ? "all legal" : faults.size() + " illegal"));
      printer.jsonIfWanted(Map.of("files", files.size(), "errors", faults));
      return faults.isEmpty() ? ExitCode.OK : ExitCode.FOUND_WRONG;
    }
  }
}
