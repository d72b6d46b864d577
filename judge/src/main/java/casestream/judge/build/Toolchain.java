package casestream.judge.build;

import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The compiler or interpreter of a language on this machine.
 *
 * @param identity changes whenever the tool does
 */
record Toolchain(Path tool, String identity) {

  private static final String PLATFORM =
      System.getProperty("os.name") + " " + System.getProperty("os.arch");

  /** For programs that need no tool but the system. */
  static final Toolchain NONE = new Toolchain(Path.of("/bin/sh"), PLATFORM);

  /** The language's tool, identified by what it says of its version. */
  static Toolchain versioned(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Path tool = installed(language);
    return new Toolchain(tool, PLATFORM + ask(tool, List.of("--version"), folder, cancellation));
  }

  /** The first of the language's tools that is on the {@code PATH}. */
  static Path installed(Language language) throws BuildException {
    return SearchPath.find(language.tools().toArray(String[]::new))
        .orElseThrow(
            () ->
                BuildException.unavailable(
                    "%s programs need %s, which is not on the PATH"
                        .formatted(language.title(), String.join(" or ", language.tools()))));
  }

  /** What a tool prints when it is run with these arguments. */
  static String ask(Path tool, List<String> args, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    try {
      List<String> words = Executable.join(List.of(tool.toString()), args);
      return BuildStep.run(words, folder, tool + " does not work", cancellation);
    } catch (BuildException e) {
      throw BuildException.unavailable(String.valueOf(e.getMessage()));
    }
  }
}
