package casestream.judge.build.tools;

import casestream.judge.program.BuildException;
import casestream.judge.program.Language;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The compiler or interpreter of a language on this machine.
 *
 * @param identity changes whenever the tool does
 * @param prefixes the folders whose {@code bin}, {@code lib} and {@code include} it uses
 * @param variables what it needs in an environment that is not the user's
 * @param stamp that of the tool's file, when it was found
 */
public record Toolchain(
    Path tool, String identity, List<Path> prefixes, Map<String, String> variables, String stamp) {
  private static final String PLATFORM =
      System.getProperty("os.name") + " " + System.getProperty("os.arch");

  /** A tool in the {@code bin} of its installation, or a link to one. */
  public static Toolchain at(Path tool, String version) throws IOException {
    List<Path> prefixes =
        Stream.of(tool, tool.toRealPath())
            .map(path -> path.resolveSibling("..").normalize())
            .toList();
    return new Toolchain(tool, PLATFORM + version, prefixes, Map.of(), FileStamps.of(tool));
  }

  /** A tool that is identified by what it says of its version. */
  public static Toolchain versioned(Path tool, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    return at(tool, ask(tool, List.of("--version"), folder, cancellation) + FileStamps.of(tool));
  }

  public Toolchain with(List<Path> morePrefixes, Map<String, String> ownVariables) {
    return new Toolchain(
        tool,
        identity,
        Stream.concat(prefixes.stream(), morePrefixes.stream()).toList(),
        ownVariables,
        stamp);
  }

  /** A worker may outlive an upgrade of its compilers. */
  public boolean isCurrent() {
    return stamp.equals(FileStamps.of(tool));
  }

  /** The first of the language's tools that is on the {@code PATH}. */
  public static Path installed(Language language) throws BuildException {
    return SearchPath.find(language.tools().toArray(String[]::new))
        .orElseThrow(
            () ->
                BuildException.unavailable(
                    "%s programs are unsupported here: they need %s, which is not on the PATH"
                        .formatted(language.title(), String.join(" or ", language.tools()))));
  }

  /** What a tool prints when it is run with these arguments. */
  public static String ask(Path tool, List<String> args, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    try {
      List<String> words = Stream.concat(Stream.of(tool.toString()), args.stream()).toList();
      return new BuildStep(Access.OPEN, BuildStep.UNCONFINED, List.of())
          .run(
              new BuildStep.Command(words, folder, folder, false, false),
              tool + " does not work",
              cancellation);
    } catch (BuildException e) {
      throw BuildException.unavailable(String.valueOf(e.getMessage()));
    }
  }
}
