package casestream.judge.build.builders;

import casestream.judge.build.tools.Access;
import casestream.judge.build.tools.NamedPaths;
import casestream.judge.program.BuildException;
import casestream.judge.program.Program;
import casestream.judge.program.ShellCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Starts a command in the folder where it was given, if this machine has that folder. */
public final class CommandInvocation {
  private CommandInvocation() {}

  /** Refuses a confined command that names something which it cannot read, and would fail on. */
  public static Invocation of(Program program, Access access) throws IOException, BuildException {
    for (Path named : NamedPaths.inCommand(program.contents())) {
      if (!access.mayRead(named)) {
        throw BuildException.unavailable(
            "in the sandbox, the command '%s' cannot read %s; name a source file or an executable instead"
                .formatted(program.name(), named.normalize()));
      }
    }
    Path origin = Path.of(program.contents().origin());
    Path folder = origin.isAbsolute() && Files.isDirectory(origin) ? origin : null;
    Invocation.WorkingFolder working = offered -> folder == null ? offered : folder;
    ShellCommand command = new ShellCommand(program.contents().entries().get(0));
    if (command.needsShell()) {
      Interpreters.requireFor(command, access.searchPath());
      return Invocation.in(working, call -> command.inShell(call.args()));
    }
    List<String> words = command.withoutShell(folder, access.searchPath());
    return Invocation.in(working, call -> ShellCommand.withArguments(words, call.args()));
  }
}
