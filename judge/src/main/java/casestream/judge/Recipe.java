package casestream.judge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** How one program is built in its folder of the cache, and started from there. */
final class Recipe {
  /** Loading libstdc++ is most of a tiny process's cost. Older glibc needs all of libpthread. */
  private static final List<String> STATIC =
      List.of("-static", "-Wl,--whole-archive", "-lpthread", "-Wl,--no-whole-archive");

  private static final Pattern LINK_FAILURE = Pattern.compile("\\bld\\b|linker|-static");

  private static final String PYTHON_CHECK =
      """
      import sys
      sys.tracebacklimit = 0
      compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
      """;

  /**
   * Runs a file as the interpreter would, but leaves the depth of recursion to the memory limit.
   */
  private static final String PYTHON_START =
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

  private final String name;
  private final Bundle bundle;
  private final Path tool;
  private final Path folder;
  private final Path sources;

  Recipe(Program program, Toolchain toolchain, Path folder) {
    this.name = program.name();
    this.bundle = program.contents();
    this.tool = toolchain.tool();
    this.folder = folder;
    this.sources = folder.resolve("src");
  }

  void build(Runnable checkpoint) throws IOException, BuildException {
    bundle.unpack(sources);
    switch (bundle.kind()) {
      case C -> compileNative("-std=gnu17", checkpoint);
      case CPP -> compileNative("-std=gnu++20", checkpoint);
      case RUST -> compileRust(checkpoint);
      case JAVA -> compileJava(checkpoint);
      case PYTHON -> runTool(Executable.join(List.of("-c", PYTHON_CHECK), entries()), checkpoint);
      case SCRIPTS -> runBuildScript(checkpoint);
      case EXECUTABLE, COMMAND -> {}
    }
  }

  Executable executable() throws IOException {
    String entry = sources.resolve(bundle.entries().get(0)).toString();
    return switch (bundle.kind()) {
      case C, CPP, RUST -> Executable.of(null, List.of(binary().toString()));
      case JAVA ->
          Executable.onJvm(tool.resolveSibling("java"), classes(), Files.readString(mainClass()));
      case PYTHON -> Executable.of(null, List.of(tool.toString(), "-c", PYTHON_START, entry));
      case SCRIPTS -> Executable.ofScript(sources);
      case EXECUTABLE, COMMAND -> new OriginalFile(bundle).orElse(entry);
    };
  }

  Path binary() {
    return folder.resolve("program");
  }

  private Path classes() {
    return folder.resolve("classes");
  }

  private Path mainClass() {
    return folder.resolve("main-class");
  }

  private void compileNative(String standard, Runnable checkpoint)
      throws IOException, BuildException {
    List<String> args = new ArrayList<>(List.of("-O2", standard, "-DONLINE_JUDGE", "-pthread"));
    args.addAll(List.of("-o", binary().toString()));
    args.addAll(entries());
    args.addAll(bundle.flags());
    args.addAll(List.of("-I.", "-lm"));
    if (SearchPath.ON_LINUX && !hasFlag("-fsanitize")) {
      try {
        runTool(Executable.join(args, STATIC), checkpoint);
        requireBinary();
        return;
      } catch (BuildException e) {
        if (!LINK_FAILURE.matcher(String.valueOf(e.getMessage())).find()) {
          throw e;
        }
      }
    }
    runTool(args, checkpoint);
    requireBinary();
  }

  private void compileRust(Runnable checkpoint) throws IOException, BuildException {
    List<String> args = new ArrayList<>(List.of("-Copt-level=2", "--crate-name=program"));
    // rustc refuses a second edition instead of letting it override the first.
    if (!hasFlag("--edition")) {
      args.add("--edition=2021");
    }
    args.addAll(List.of("-o", binary().toString()));
    args.addAll(entries());
    runTool(Executable.join(args, bundle.flags()), checkpoint);
    requireBinary();
  }

  private void compileJava(Runnable checkpoint) throws IOException, BuildException {
    List<String> args = new ArrayList<>(List.of("-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8"));
    args.addAll(List.of("-proc:none", "-cp", ".", "-d", classes().toString()));
    args.addAll(bundle.flags());
    List<String> preferred = new ArrayList<>(List.of("Main"));
    for (String entry : bundle.entries()) {
      Path source = JavaClasses.nameAfterPublicType(sources.resolve(entry));
      args.add(asArgument(sources.relativize(source).toString()));
      preferred.add(0, String.valueOf(source.getFileName()).replaceFirst("\\.java$", ""));
    }
    Files.createDirectories(classes());
    runTool(args, checkpoint);
    Optional<String> main =
        JavaClasses.mainClass(
            classes(), bundle.entries().size() == 1 ? preferred : List.of("Main"));
    if (main.isEmpty()) {
      throw BuildException.compileError(name + " has no 'public static void main(String[])'");
    }
    Files.writeString(mainClass(), main.get());
  }

  private void runBuildScript(Runnable checkpoint) throws IOException, BuildException {
    if (bundle.files().containsKey("build")) {
      List<String> script = List.of(sources.resolve("build").toString());
      Toolchain.run(script, sources, name + " does not build", checkpoint);
    }
    File run = sources.resolve("run").toFile();
    if (!run.isFile() || !run.setExecutable(true)) {
      throw BuildException.compileError(name + ": its build script left no file named run");
    }
  }

  private void requireBinary() throws BuildException {
    if (!SearchPath.isRunnable(binary())) {
      throw BuildException.unavailable(
          name + ": the compiler made nothing that can run in " + folder);
    }
  }

  private void runTool(List<String> args, Runnable checkpoint) throws IOException, BuildException {
    List<String> words = Executable.join(List.of(tool.toString()), args);
    Toolchain.run(words, sources, name + " does not compile", checkpoint);
  }

  private boolean hasFlag(String start) {
    return bundle.flags().stream().anyMatch(flag -> flag.startsWith(start));
  }

  private List<String> entries() {
    return bundle.entries().stream().map(Recipe::asArgument).toList();
  }

  private static String asArgument(String file) {
    return file.startsWith("-") || file.startsWith("@") ? "./" + file : file;
  }
}
