package casestream.pipeline.generate;

import casestream.judge.program.BuildException;
import casestream.judge.program.Bundle;
import casestream.judge.program.Language;
import casestream.judge.program.PackageHints;
import casestream.judge.program.Program;
import casestream.packages.generators.GeneratorCommand;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.ProgramLoader;
import casestream.sandbox.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Loads the generators that a generators.yaml names, each once. */
public final class GeneratorPrograms {
  private final Map<String, String> constants;
  private final CompilerFlags flags;
  private final Map<String, Program> byName = new HashMap<>();

  public GeneratorPrograms(Map<String, String> constants, CompilerFlags flags) {
    this.constants = constants;
    this.flags = flags.forJury();
  }

  /** If the generator cannot be loaded, the command ends. It is not yet built. */
  public Program of(GeneratorCommand command) throws IOException {
    Program program = byName.get(command.name());
    if (program == null) {
      try {
        program =
            command.files().size() == 1
                ? load(command.files().get(0), Optional.empty())
                : loadTogether(command);
        program = namedAsInBapctools(program, command);
      } catch (BuildException e) {
        throw ProgramLoader.refusal(e);
      }
      byName.put(command.name(), program);
    }
    return program;
  }

  /**
   * There a script lies in a folder that has the generator's name, and it may seed itself by that.
   */
  private static Program namedAsInBapctools(Program program, GeneratorCommand command)
      throws IOException {
    Bundle contents = program.contents();
    return contents.language().method() == Language.BuildMethod.PYTHON
            && !contents.entries().get(0).contains("/")
        ? Program.of(
            program.name(),
            contents.inFolder(FilenameUtils.getName(command.name().replaceFirst("/+$", ""))))
        : program;
  }

  /** Several files are built as if they were a folder. */
  private Program loadTogether(GeneratorCommand command) throws IOException, BuildException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path folder = scratch.folder("generator");
      for (Path file : command.files()) {
        FileUtils.copyToDirectory(file.toFile(), folder.toFile());
      }
      Path main = command.files().get(0);
      return Program.of(
          main.toString(),
          load(folder, Optional.of(FilenameUtils.getBaseName(main.toString()))).contents());
    }
  }

  private Program load(Path path, Optional<String> entryPoint) throws IOException, BuildException {
    return Program.load(
        path,
        flags.all(),
        new PackageHints(Optional.empty(), entryPoint, Optional.empty(), constants));
  }
}
