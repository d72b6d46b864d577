package casestream.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The compiler or interpreter of a language on this machine.
 *
 * @param identity changes whenever the tool does
 */
record Toolchain(Path tool, String identity) {
  private static final ResourceLimits LIMITS =
      new ResourceLimits(Duration.ofMinutes(2), 4096, 1024);
  private static final String PLATFORM =
      System.getProperty("os.name") + " " + System.getProperty("os.arch");

  /** Finds the tool, and asks it what it is in the given folder. */
  static Toolchain find(Kind kind, Path folder, Runnable checkpoint)
      throws IOException, BuildException {
    return switch (kind) {
      case C -> versioned(installed("C", "gcc", "cc", "clang"), folder, checkpoint);
      case CPP -> versioned(installed("C++", "g++", "c++", "clang++"), folder, checkpoint);
      case RUST -> versioned(installed("Rust", "rustc"), folder, checkpoint);
      case JAVA -> java();
      case PYTHON -> python(folder, checkpoint);
      case SCRIPTS, EXECUTABLE, COMMAND -> new Toolchain(Path.of("/bin/sh"), PLATFORM);
    };
  }

  /** Runs a step of a build, and returns what it printed. */
  static String run(List<String> words, Path folder, String failure, Runnable checkpoint)
      throws IOException, BuildException {
    checkpoint.run();
    Path log = Files.createTempFile("casestream-build", ".log");
    try (Spawner spawner = new JavaSpawner();
        InputStream printed = Files.newInputStream(log)) {
      Exit exit = spawner.run(new Launch(words, folder, Launch.NOTHING, log, LIMITS), checkpoint);
      String text = new String(printed.readNBytes(32 << 10), UTF_8).strip();
      if (exit.hasCode(0)) {
        return text;
      }
      checkpoint.run();
      String said = (text + "\n" + exit.message()).strip();
      boolean explained = exit.cause() == Exit.Cause.EXITED && !said.isEmpty();
      String message =
          failure
              + ":\n"
              + (explained ? "" : words.get(0) + " " + exit.describe(LIMITS) + "\n")
              + said;
      if (exit.cause() == Exit.Cause.SIGNALLED || said.contains("No space left on device")) {
        // The machine is at fault, so nothing is known about the program.
        throw new IOException(message.strip());
      }
      throw exit.cause() == Exit.Cause.NOT_STARTED
          ? BuildException.unavailable(message.strip())
          : BuildException.compileError(message.strip());
    } finally {
      Files.deleteIfExists(log);
    }
  }

  private static Path installed(String language, String... names) throws BuildException {
    return SearchPath.find(names)
        .orElseThrow(
            () ->
                BuildException.unavailable(
                    "%s programs need %s, which is not on the PATH"
                        .formatted(language, String.join(" or ", names))));
  }

  private static Toolchain versioned(Path tool, Path folder, Runnable checkpoint)
      throws IOException, BuildException {
    return new Toolchain(tool, PLATFORM + ask(tool, List.of("--version"), folder, checkpoint));
  }

  /** Prefers the JDK that runs us. Its files identify it, since asking javac takes long. */
  private static Toolchain java() throws IOException, BuildException {
    Path own = Path.of(System.getProperty("java.home"), "bin", "javac");
    Path javac = (SearchPath.isRunnable(own) ? own : installed("Java", "javac")).toRealPath();
    return new Toolchain(javac, Files.getLastModifiedTime(javac).toString());
  }

  /** Looks behind a version manager's shim, which would cost several processes on every run. */
  private static Toolchain python(Path folder, Runnable checkpoint)
      throws IOException, BuildException {
    List<String> question = List.of("-c", "import sys; print(sys.executable); print(sys.version)");
    Path named = installed("Python", "python3");
    String answer = ask(named, question, folder, checkpoint);
    Path real = Path.of(answer.lines().findFirst().orElse(""));
    return new Toolchain(SearchPath.isRunnable(real) ? real : named, answer);
  }

  private static String ask(Path tool, List<String> args, Path folder, Runnable checkpoint)
      throws IOException, BuildException {
    try {
      List<String> words = Executable.join(List.of(tool.toString()), args);
      return run(words, folder, tool + " does not work", checkpoint);
    } catch (BuildException e) {
      throw BuildException.unavailable(String.valueOf(e.getMessage()));
    }
  }
}
