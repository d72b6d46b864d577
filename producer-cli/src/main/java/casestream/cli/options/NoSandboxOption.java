package casestream.cli.options;

import casestream.pipeline.messages.BadInputException;
import casestream.stream.tasks.SandboxScope;
import casestream.stream.tasks.TaskOptions;
import picocli.CommandLine.Option;

/** Whether a command that confines its programs by default does not. */
public final class NoSandboxOption {
  @Option(
      names = "--no-sandbox",
      description = "Do not confine the programs that are built from source.")
  private boolean noSandbox;

  /** The options of the command's tasks. */
  public TaskOptions taskOptions(ProgramOptions programs) {
    if (noSandbox && programs.confinesAll()) {
      throw new BadInputException("give either --sandbox or --no-sandbox");
    }
    return programs.taskOptions(noSandbox ? SandboxScope.NONE : SandboxScope.PROGRAM);
  }
}
