package casestream.judge.build.tools;

import casestream.judge.program.BuildException;
import casestream.judge.program.CommandTemplate;
import casestream.judge.program.Language;
import casestream.judge.program.Setting;
import casestream.sandbox.Cancellation;
import casestream.sandbox.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The compiler or interpreter of a language on this machine.
 *
 * @param identity changes whenever the tool does
 * @param prefixes the folders whose {@code bin}, {@code lib} and {@code include} it uses
 * @param readable the other files and folders that it uses
 * @param variables what it needs in an environment that is not the user's
 * @param stamp that of the tool's file, when it was found
 */
public record Toolchain(
    Path tool,
    String identity,
    List<Path> prefixes,
    List<Path> readable,
    Map<String, String> variables,
    String stamp) {
  private static final String PLATFORM =
      System.getProperty("os.name") + " " + System.getProperty("os.arch");

  /** A tool in the {@code bin} of its installation, or a link to one. */
  public static Toolchain at(Path tool, String version) throws IOException {
    List<Path> prefixes =
        Stream.of(tool, tool.toRealPath())
            .map(path -> path.resolveSibling("..").normalize())
            .toList();
    return new Toolchain(
        tool, PLATFORM + version, prefixes, List.of(tool), Map.of(), FileStamps.of(tool));
  }

  /** A tool that is identified by its file alone. */
  public static Toolchain stamped(Path tool) throws IOException {
    return at(tool, FileStamps.of(tool));
  }

  /** A tool that is identified by what it says of its version. */
  public static Toolchain versioned(Path tool, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    return at(tool, ask(tool, List.of("--version"), folder, cancellation) + FileStamps.of(tool));
  }

  public Toolchain with(List<Path> morePrefixes, Map<String, String> ownVariables) {
    return new Toolchain(
        tool, identity, joined(prefixes, morePrefixes), readable, ownVariables, stamp);
  }

  /** The same tool, which also needs another. */
  public Toolchain and(Toolchain other) {
    return new Toolchain(
        tool,
        identity + other.tool + other.identity,
        joined(prefixes, other.prefixes),
        joined(readable, other.readable),
        variables,
        stamp);
  }

  /**
   * This toolchain with what a row's {@code probe} and {@code reads} add. A line that the probe
   * prints may name a folder to read, or the real tool behind a version manager's shim.
   */
  public Toolchain completedBy(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    String answer = probe(language, folder, cancellation);
    List<Path> printed =
        answer.lines().filter(line -> line.matches("/[^\\x00]+")).map(Path::of).toList();
    List<Path> reads =
        joined(
            language.words(Setting.READS).stream().map(Path::of).toList(),
            printed.stream().filter(Files::isDirectory).toList());
    Optional<Path> real = printed.stream().filter(SearchPath::isRunnable).findFirst();
    Toolchain found = real.isEmpty() ? this : stamped(real.get()).and(this);
    return new Toolchain(
        found.tool,
        found.identity + answer,
        found.prefixes,
        joined(found.readable, reads),
        variables,
        found.stamp);
  }

  private String probe(Language language, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    Optional<CommandTemplate> probe = language.command(Setting.PROBE);
    if (probe.isEmpty()) {
      return "";
    }
    CommandTemplate command =
        probe.get().filled(Map.of(CommandTemplate.TOOL, List.of(tool.toString())));
    List<String> words = located(command.words(), language);
    try {
      return ask(words, command.variables(), "", folder, cancellation);
    } catch (BuildException e) {
      List<String> said = String.valueOf(e.getMessage()).lines().toList();
      String cause =
          said.stream()
              .filter(line -> line.matches("(?i).*error.*"))
              .findFirst()
              .orElse(said.get(said.size() - 1));
      throw BuildException.unavailable(
          language.title()
              + " programs are unsupported here: "
              + cause.replaceFirst(".*error: ", ""));
    }
  }

  private static List<Path> joined(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** A worker may outlive an upgrade of its compilers. */
  public boolean isCurrent() {
    return stamp.equals(FileStamps.of(tool));
  }

  /** The first of the language's tools that is on the {@code PATH}. */
  public static Path installed(Language language) throws BuildException {
    return installed(language.tools(), language);
  }

  /** The first of these programs that is on the {@code PATH}, or at its own full path. */
  public static Path installed(List<String> names, Language language) throws BuildException {
    return names.stream()
        .flatMap(
            name ->
                (name.startsWith("/") ? SearchPath.findIn("/", name) : SearchPath.find(name))
                    .stream())
        .findFirst()
        .orElseThrow(
            () ->
                BuildException.unavailable(
                    "%s programs are unsupported here: they need %s, which is not on the PATH"
                        .formatted(language.title(), String.join(" or ", names))));
  }

  /** The words of one of a language's commands, with a bare name at the start looked up. */
  public static List<String> located(List<String> words, Language language) throws BuildException {
    if (words.get(0).contains("/")) {
      return words;
    }
    Path program = installed(words.subList(0, 1), language);
    return Stream.concat(Stream.of(program.toString()), words.stream().skip(1)).toList();
  }

  /** What a tool prints when it is run with these arguments. */
  public static String ask(Path tool, List<String> args, Path folder, Cancellation cancellation)
      throws IOException, BuildException {
    List<String> words = Stream.concat(Stream.of(tool.toString()), args.stream()).toList();
    return ask(words, Map.of(), tool + " does not work", folder, cancellation);
  }

  private static String ask(
      List<String> words,
      Map<String, String> variables,
      String failure,
      Path folder,
      Cancellation cancellation)
      throws IOException, BuildException {
    try {
      return new BuildStep(Access.OPEN.with(variables), BuildStep.UNCONFINED, List.of())
          .run(new BuildStep.Command(words, folder, folder, false, false), failure, cancellation);
    } catch (BuildException e) {
      throw BuildException.unavailable(String.valueOf(e.getMessage()));
    }
  }
}
