package casestream.cli.commands;

import casestream.cli.options.DataDirOption;
import casestream.cli.options.JsonOption;
import casestream.cli.options.OutOption;
import casestream.cli.options.ShrinkOption;
import casestream.cli.options.SubjectOptions;
import casestream.cli.output.ShrinkSummary;
import casestream.cli.output.Terminal;
import casestream.judge.run.Role;
import casestream.pipeline.files.InputFile;
import casestream.pipeline.files.InputFiles;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.pipeline.shrink.ShrinkService;
import casestream.pipeline.verdicts.Finding;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "shrink",
    description = "Make an input on which a program fails as small as possible.",
    footer = {
      "  casestream shrink mine.cpp big.in --spec input.spec --reference brute.py",
      "  casestream shrink mine.cpp big.in --validator check_input.py --reference brute.py",
      "  casestream shrink mine.cpp mazes.in --problem maze-runner"
    })
final class ShrinkCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "PROGRAM", description = "The program that fails.")
  private String program;

  @Parameters(index = "1", paramLabel = "FILE", description = "The input, or - for stdin.")
  private Path input;

  @Mixin private SubjectOptions subject;
  @Mixin private ShrinkOption shrink;
  @Mixin private OutOption out;
  @Mixin private JsonOption json;
  @Mixin private DataDirOption data;

  @Override
  int run(Terminal terminal) throws IOException, InputException {
    SubjectOptions.Chosen chosen = subject.choose(program, Role.VALIDATOR, null);
    chosen.announce(terminal);
    ProgramLoader loader =
        new ProgramLoader(
            data.directory(),
            Trust.NO_OTHERS,
            subject.confinesAll(),
            terminal,
            terminal.stopSignal());
    ShrinkService service =
        new ShrinkService(loader, out.folder(), shrink.budget(), terminal, terminal.stopSignal());
    Problem<?, ?> builtIn = subject.problem().given();
    try (InputFiles files = new InputFiles(terminal.stdin())) {
      InputFile file = files.single(input);
      Optional<Finding> finding =
          builtIn == null
              ? service.shrink(chosen.subject(), file)
              : service.shrink(chosen.subject(), file, builtIn, subject.problem().limits());
      return json.printer(terminal).print(new ShrinkSummary(file.source().name(), finding));
    }
  }
}
