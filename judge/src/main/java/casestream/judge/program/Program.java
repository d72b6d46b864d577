package casestream.judge.program;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** Someone's program as data: a snapshot that can be stored, sent to a worker and built there. */
public final class Program {
  private static final Pattern FILE_LIKE = Pattern.compile(".*/.*|.*\\.[\\w+]+");

  private final String name;
  private final Bundle contents;
  private final byte[] bundle;
  private final String hash;

  private final boolean local;

  private Program(String name, Bundle contents, byte[] bundle, boolean local) {
    this.name = name;
    this.contents = contents;
    this.bundle = bundle;
    this.hash = DigestUtils.sha256Hex(bundle);
    this.local = local;
  }

  /**
   * Loads a source file, perhaps with arguments; a folder of files; an executable; or a command
   * line.
   *
   * @param compilerFlags follow the default flags of a compiled language, so they override them
   * @throws BuildException if it names a missing file, or a language that is not supported
   */
  public static Program load(String spec, List<String> compilerFlags)
      throws IOException, BuildException {
    return load(spec, compilerFlags, Optional.empty(), file -> false);
  }

  /**
   * The same, without the files whose real paths are {@code withheld}, whatever it includes.
   *
   * @param language overrides the extension
   */
  public static Program load(
      String spec, List<String> compilerFlags, Optional<String> language, Predicate<Path> withheld)
      throws IOException, BuildException {
    if (spec.isBlank() || spec.indexOf('\0') >= 0) {
      throw BuildException.unavailable("expected a program, but found '" + spec + "'");
    }
    Sources sources =
        new Sources(compilerFlags, PackageHints.NONE.withLanguage(language), withheld, false);
    if (new File(spec).exists()) {
      return of(spec, sources.read(Path.of(spec)));
    }
    ShellCommand command = new ShellCommand(spec);
    Optional<Path> source =
        language.isPresent() ? fileAtStartOf(command) : sourceAtStartOf(command);
    if (source.isPresent() && command.needsShell()) {
      throw BuildException.unavailable(
          spec
              + ": no shell reads the arguments of a source file; put each that has a special character in quotes");
    }
    if (source.isPresent()) {
      List<String> words = command.words();
      return of(spec, sources.read(source.get()).withArguments(words.subList(1, words.size())));
    }
    Path here = Path.of("").toAbsolutePath();
    refuseUnknownFileAtStartOf(command, here);
    if (FILE_LIKE.matcher(spec).matches() && command.lacksItsProgram(here)) {
      throw BuildException.unavailable(spec + ": no such file or command");
    }
    if (language.isPresent()) {
      throw BuildException.unavailable(
          spec + ": a command has no language to override; name a source file instead");
    }
    return of(
        spec,
        new Bundle(Languages.COMMAND, List.of(spec), List.of(), here.toString(), new TreeMap<>()));
  }

  /** Loads a source file, a folder of files or an executable. */
  public static Program load(Path path, List<String> compilerFlags)
      throws IOException, BuildException {
    Sources sources = new Sources(compilerFlags, PackageHints.NONE, file -> false, false);
    return of(path.toString(), sources.read(path));
  }

  /**
   * Loads a program of a problem package. Each run finds those of its own and the included files
   * that are not code in its working folder.
   *
   * @throws BuildException also if the language is unknown, or the entry point is missing
   */
  public static Program load(Path path, List<String> compilerFlags, PackageHints hints)
      throws IOException, BuildException {
    return load(path, compilerFlags, hints, file -> false);
  }

  /** The same, without the files that are {@code withheld}. No included file is. */
  public static Program load(
      Path path, List<String> compilerFlags, PackageHints hints, Predicate<Path> withheld)
      throws IOException, BuildException {
    return of(path.toString(), new Sources(compilerFlags, hints, withheld, true).read(path));
  }

  /** The file or folder that {@link #load} would start from; empty for a command. */
  public static Optional<Path> fileOf(String spec) throws IOException {
    return new File(spec).exists()
        ? Optional.of(Path.of(spec))
        : sourceAtStartOf(new ShellCommand(spec));
  }

  private static Optional<Path> fileAtStartOf(ShellCommand command) {
    return command.words().stream()
        .findFirst()
        .filter(word -> new File(word).isFile())
        .map(Path::of);
  }

  /** The system would take {@code ./gen.scala 5} for a shell script, if the run bit is set. */
  private static void refuseUnknownFileAtStartOf(ShellCommand command, Path here)
      throws IOException, BuildException {
    Optional<Path> file = fileAtStartOf(command);
    if (file.isPresent() && (file.get().getParent() != null || command.lacksItsProgram(here))) {
      LanguageChoice.ofFile(file.get(), file.get());
    }
  }

  /** A script that a shell would run as it is written, such as {@code ./gen.py 5}, is a command. */
  private static Optional<Path> sourceAtStartOf(ShellCommand command) throws IOException {
    String first = command.words().stream().findFirst().orElse("");
    if (!new File(first).isFile() || Languages.ofSource(first).isEmpty()) {
      return Optional.empty();
    }
    Path file = Path.of(first);
    try (InputStream in = Files.newInputStream(file)) {
      boolean isScript =
          first.contains("/") && Files.isExecutable(file) && in.read() == '#' && in.read() == '!';
      return isScript ? Optional.empty() : Optional.of(file);
    }
  }

  /** The program that {@link #bundle} stored. The bytes are not trusted. */
  public static Program fromBundle(String name, byte[] bundle) throws IOException {
    byte[] copy = bundle.clone();
    return new Program(name, Bundle.decode(copy), copy, false);
  }

  /** A program whose files are already in memory. */
  public static Program of(String name, Bundle contents) throws IOException {
    return new Program(name, contents, contents.encode(), true);
  }

  /** The same program with debug checks or without. Not every language has them. */
  public Program withDebug(boolean wanted) throws IOException {
    Bundle changed = contents.withDebug(wanted && contents.language().hasDebugChecks());
    return new Program(name, changed, changed.encode(), local);
  }

  /** Whether this command's user named it, so that the paths in its flags are their own choice. */
  public boolean isLocal() {
    return local;
  }

  /** What the user called it. */
  public String name() {
    return name;
  }

  /** Deterministic, versioned and self-contained bytes. The name is not among them. */
  public byte[] bundle() {
    return bundle.clone();
  }

  /** The SHA-256 of the bundle, in lower-case hex. */
  public String hash() {
    return hash;
  }

  /** Whether it is built here, and is neither an executable nor a command. */
  public boolean isFromSource() {
    return !isCommand() && !contents.language().equals(Languages.EXECUTABLE);
  }

  public boolean isCommand() {
    return contents.language().equals(Languages.COMMAND);
  }

  /** Whether it is in C or C++. */
  public boolean takesHeaders() {
    return contents.language().takesHeaders();
  }

  /** Its compiler flags, without include folders, if {@code other} is in the same language. */
  public List<String> flagsFor(Program other) {
    return contents.language().equals(other.contents.language())
        ? Dependencies.withoutFolders(contents.flags())
        : List.of();
  }

  public Bundle contents() {
    return contents;
  }
}
