package casestream.judge.build.builders;

import static java.nio.charset.StandardCharsets.UTF_8;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.program.BuildException;
import casestream.judge.program.ShellCommand;
import casestream.sandbox.SearchPath;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks that what a script or a shell command starts first is installed. Otherwise each run would
 * end with exit code 127, which would be taken for the program's own fault.
 */
final class Interpreters {
  private static final int LINE_BYTES = 256;
  private static final Pattern FIRST_LINE =
      Pattern.compile("#![ \\t]*(/\\S+)(?:[ \\t]+(?:-S[ \\t]*)?(\\w[\\w.+-]*)(?=\\s))?");

  /** A bare name that is neither assigned to nor being defined as a function. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("\\s*(?:exec\\s+)?+(\\w[\\w.+-]*+)(?=[\\s<>|])(?!\\s*\\()");

  private Interpreters() {}

  /** Does nothing for a file that has no {@code #!} line. */
  static void requireFor(Path script, BuildFolder folder) throws IOException, BuildException {
    Matcher line;
    try (InputStream in = Files.newInputStream(script)) {
      line = FIRST_LINE.matcher(new String(in.readNBytes(LINE_BYTES), UTF_8));
    }
    if (!line.lookingAt()) {
      return;
    }
    String named = line.group(1).endsWith("/env") ? line.group(2) : null;
    boolean isInstalled =
        named == null
            ? new File(line.group(1)).canExecute()
            : SearchPath.findIn(folder.step().access().searchPath(), named).isPresent();
    if (!isInstalled) {
      throw BuildException.unavailable(
          "%s needs %s, which its #! line names, and which is not installed here"
              .formatted(folder.program().name(), named == null ? line.group(1) : named));
    }
  }

  /** Does nothing for a command that has an alternative, or that does not start with a name. */
  static void requireFor(ShellCommand command, String searchPath)
      throws IOException, BuildException {
    Matcher first = FIRST_WORD.matcher(command.text());
    if (!first.lookingAt() || command.text().contains("||")) {
      return;
    }
    String name = first.group(1);
    if (SearchPath.findIn(searchPath, name).isEmpty() && !isPartOfTheShell(name)) {
      throw BuildException.unavailable(name + ": no such command");
    }
  }

  private static boolean isPartOfTheShell(String name) throws IOException {
    Process asked =
        new ProcessBuilder("/bin/sh", "-c", "PATH=/dev/null; command -v \"$1\"", "sh", name)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    return asked.onExit().join().exitValue() == 0;
  }
}
