package casestream.pipeline.programs;

import casestream.judge.program.Program;
import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program under test, and all that it is to be judged by, as the user named them.
 *
 * @param jury none for a built-in problem
 * @param spec null unless the inputs are those of a spec
 */
public record Subject(
    String program,
    Map<Role, String> jury,
    @Nullable SpecChoice spec,
    CompilerFlags flags,
    OutputComparison comparison,
    ResourceLimits limits,
    TaskOptions options) {

  /** Refuses files for input and output beside an interactor. */
  public Subject {
    if (jury.containsKey(Role.INTERACTOR) && options.files().isGiven()) {
      throw new BadInputException(
          "a program talks to an interactor on its standard streams, so --input-file and --output-file do not apply");
    }
  }

  /** Builds every program. A failure ends the command. */
  public Map<Role, Program> build(ProgramLoader loader) throws IOException {
    for (String other : jury.values()) {
      loader.withhold(Program.fileOf(other).stream().toList(), List.of());
    }
    Map<Role, Program> programs = new EnumMap<>(Role.class);
    programs.put(Role.PROGRAM, loader.requireUnderTest(program, flags, options));
    programs.putAll(loader.require(jury, flags.forJury()));
    return programs;
  }
}
