package casestream.judge.build.builders;

import casestream.judge.build.cache.BuildFolder;
import casestream.judge.build.cache.BuildInputs;
import casestream.judge.build.tools.Toolchain;
import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.judge.warm.ResidentCode;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the syntax of Python, and starts it. Only a program under test has a recursion limit. */
final class PythonBuilder implements Builder {
  private static final int ENDLESS_RECURSION = 1 << 30;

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
          sys.setrecursionlimit(%d)
          with open(path, 'rb') as source:
              return compile(source.read(), path, 'exec')
      exec(_start())
      """
          .formatted(ENDLESS_RECURSION);

  /**
   * Runs a {@code __main__.py} as part of its package, under a name that hides no other module. It
   * may import its parts relatively, by their own names, or through the folder's name.
   */
  private static final String START_PACKAGE =
      """
      def _start():
          import importlib.util, sys
          sys.setrecursionlimit(int(sys.argv[1]) or sys.getrecursionlimit())
          del sys.argv[:2], globals()['_start']
          path = sys.argv[0]
          folder = sys.path[0] = path.rpartition('/')[0]
          sys.path.append(folder.rpartition('/')[0])
          spec = importlib.util.spec_from_file_location('__program__', folder + '/__init__.py')
          sys.modules[spec.name] = importlib.util.module_from_spec(spec)
          spec.loader.exec_module(sys.modules[spec.name])
          globals().update(__file__=path, __package__=spec.name)
          with open(path, 'rb') as source:
              return compile(source.read(), path, 'exec')
      exec(_start())
      """;

  /** The last folder is that of {@code pip install --user}. */
  private static final String WHERE =
      "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), sys.version, sep='\\n')";

  /** Looks behind a version manager's shim, which would cost several processes on every run. */
  @Override
  public Toolchain findToolchain(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path named = Toolchain.installed(language);
    String answer = Toolchain.ask(named, List.of("-c", WHERE), folder, cancellation);
    List<Path> paths = answer.lines().limit(4).map(Path::of).toList();
    if (paths.size() < 4) {
      throw BuildException.unavailable(
          named + " does not work: it does not say where it is installed");
    }
    Path userBase = paths.get(3);
    return Toolchain.at(SearchPath.isRunnable(paths.get(0)) ? paths.get(0) : named, answer)
        .with(paths.subList(1, 4), Map.of("PYTHONUSERBASE", userBase.toString()));
  }

  @Override
  public BuildInputs build(BuildFolder folder, Cancellation cancellation)
      throws IOException, BuildException {
    List<String> args = new ArrayList<>(List.of("-I", "-c", SYNTAX_CHECK));
    args.addAll(folder.entryArguments());
    folder.runTool(args, false, cancellation);
    return BuildInputs.NONE;
  }

  @Override
  public Path product(BuildFolder folder) {
    return folder.sources();
  }

  @Override
  public Invocation invocation(BuildFolder folder) {
    if (folder.entry().endsWith("__main__.py")
        && Files.exists(folder.entry().resolveSibling("__init__.py"))) {
      return Invocation.of(
          call ->
              call.after(
                  List.of(
                      folder.tool().toString(),
                      "-c",
                      START_PACKAGE,
                      Integer.toString(call.asOnAJudge() ? 0 : ENDLESS_RECURSION),
                      folder.entry().toString())));
    }
    List<String> plain = List.of(folder.tool().toString(), folder.entry().toString());
    List<String> lifted = List.of(folder.tool().toString(), "-c", START, folder.entry().toString());
    return Invocation.of(call -> call.after(call.asOnAJudge() ? plain : lifted))
        .withResident(
            (call, ownFiles) -> {
              List<String> server =
                  ResidentCode.forPython(
                      ownFiles, folder.entry(), call.asOnAJudge() ? 0 : ENDLESS_RECURSION);
              return Stream.concat(Stream.of(folder.tool().toString()), server.stream()).toList();
            });
  }
}
