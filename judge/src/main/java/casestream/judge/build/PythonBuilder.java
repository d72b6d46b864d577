package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Checks the syntax of Python, and starts it without a recursion limit. */
final class PythonBuilder implements Builder {
  private static final String SYNTAX_CHECK =
      """
      import sys
      sys.tracebacklimit = 0
      compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
      """;

  /**
   * Runs a file as the interpreter would, but leaves the depth of recursion to the memory limit.
   */
  private static final String START =
      """
      def _start():
          import sys
          del sys.argv[0], globals()['_start']
          path = globals()['__file__'] = sys.argv[0]
          sys.path[0] = path.rpartition('/')[0]
          sys.setrecursionlimit(1 << 30)
          with open(path, 'rb') as source:
              return compile(source.read(), path, 'exec')
      exec(_start())
      """;

  /** Looks behind a version manager's shim, which would cost several processes on every run. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    List<String> question = List.of("-c", "import sys; print(sys.executable); print(sys.version)");
    Path named = Toolchain.installed(language);
    String answer = Toolchain.ask(named, question, folder, cancellation);
    Path real = Path.of(answer.lines().findFirst().orElse(""));
    return new Toolchain(SearchPath.isRunnable(real) ? real : named, answer);
  }

  @Override
  public void build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    folder.runTool(
        Executable.join(List.of("-c", SYNTAX_CHECK), folder.entryArguments()), cancellation);
  }

  @Override
  public Executable executable(BuildFolder folder) {
    return Executable.of(List.of(folder.tool().toString(), "-c", START, folder.entry().toString()));
  }
}
