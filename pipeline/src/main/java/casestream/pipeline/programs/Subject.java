package casestream.pipeline.programs;

import casestream.judge.build.Executable;
import casestream.judge.program.Program;
import casestream.judge.run.Convention;
import casestream.judge.run.JudgeSetup;
import casestream.judge.run.JuryLimits;
import casestream.judge.run.Role;
import casestream.pipeline.messages.BadInputException;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.OutputComparison;
import casestream.stream.tasks.TaskOptions;
import casestream.stream.tasks.TestConditions;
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
 * @param passes the most times that the program runs on one input
 */
public record Subject(
    String program,
    Map<Role, String> jury,
    @Nullable SpecChoice spec,
    CompilerFlags flags,
    OutputComparison comparison,
    int passes,
    ResourceLimits limits,
    TaskOptions options) {

  /** Refuses files for input and output beside an interactor, and passes that nothing asks for. */
  public Subject {
    if (jury.containsKey(Role.INTERACTOR) && options.files().isGiven()) {
      throw new BadInputException(
          "a program talks to an interactor on its standard streams, so --input-file and --output-file do not apply");
    }
    boolean hasJudge = jury.containsKey(Role.CHECKER) || jury.containsKey(Role.INTERACTOR);
    if (passes > 1 && !(hasJudge && comparison.convention() == Convention.ICPC)) {
      throw new BadInputException(
          "--passes needs a checker or an interactor that writes nextpass.in, and --checker-style icpc");
    }
  }

  /** What every input is run with. */
  public TestConditions conditions() {
    return new TestConditions(passes, List.of(), Map.of(), JuryLimits.NONE, false, List.of());
  }

  /** Builds every program, for a judge in this process. */
  public JudgeSetup setup(ProgramLoader loader) throws IOException {
    Map<Role, Executable> programs = new EnumMap<>(Role.class);
    build(loader).forEach((role, program) -> programs.put(role, loader.built(program)));
    return new JudgeSetup(programs, comparison.convention(), comparison.args(), limits)
        .withConditions(conditions().withoutFiles())
        .withFiles(options.files())
        .withWarmStarts(options.warm());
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
