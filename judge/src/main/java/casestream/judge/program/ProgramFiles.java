package casestream.judge.program;

import static casestream.judge.program.LanguageChoice.name;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that make up a program, before those that they name. Each map gives a file by its
 * place: the path below {@code folder} at which the program expects it.
 *
 * @param given the program as the user named it
 * @param included the package's files, which replace those of its own in the same place
 */
record ProgramFiles(
    Path given, Path folder, NavigableMap<Path, Path> own, NavigableMap<Path, Path> included) {
  private static final Pattern MAIN_NAME = Pattern.compile("(?i)(main|__main__)\\.\\w+");

  /** How a main file shows in Python, Rust, Haskell, JavaScript and Ruby. */
  private static final Pattern MAIN_MARK =
      Pattern.compile("__main__|fn main\\(|(?m:^main\\s*+(::|=))|require\\.main|__FILE__\\s*+==");

  static ProgramFiles of(Path given) throws IOException, BuildException {
    if (Files.isDirectory(given)) {
      Path folder = given.toRealPath();
      return new ProgramFiles(given, folder, filesIn(given, folder), new TreeMap<>());
    }
    if (!Files.isRegularFile(given)) {
      throw BuildException.unavailable(given + ": no such file");
    }
    // The file itself may be a link, whose own name tells the language.
    Path folder = given.toAbsolutePath().resolveSibling(".").toRealPath();
    NavigableMap<Path, Path> own = new TreeMap<>();
    own.put(folder.resolve(name(given)), folder.resolve(name(given)));
    return new ProgramFiles(given, folder, own, new TreeMap<>());
  }

  /** The files of {@code source} that are not hidden, placed as if it were {@code folder}. */
  private static NavigableMap<Path, Path> filesIn(Path source, Path folder)
      throws IOException, BuildException {
    Path real = source.toRealPath();
    NavigableMap<Path, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(real, FileVisitOption.FOLLOW_LINKS)) {
      all.filter(Files::isRegularFile)
          .filter(file -> !("/" + real.relativize(file)).matches(".*/(\\.|__pycache__).*"))
          .forEach(file -> files.put(folder.resolve(real.relativize(file)), file));
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof FileSystemLoopException) {
        throw BuildException.unavailable(source + ": its links lead in a circle");
      }
      throw e.getCause();
    }
    return files;
  }

  boolean isFolder() {
    return Files.isDirectory(given);
  }

  ProgramFiles including(Optional<Path> source) throws IOException, BuildException {
    return source.isEmpty()
        ? this
        : new ProgramFiles(given, folder, own, filesIn(source.get(), folder));
  }

  /**
   * The same program as one of a language that its extensions may deny. Compilers go by those, so
   * if no file has one of the language's, the sources get one added.
   */
  ProgramFiles in(Language language) {
    if (own.keySet().stream().anyMatch(place -> language.hasSource(name(place)))) {
      return this;
    }
    NavigableMap<Path, Path> renamed = new TreeMap<>();
    own.forEach(
        (place, file) -> {
          boolean isSource = own.size() == 1 || Languages.ofSource(name(place)).isPresent();
          renamed.put(isSource ? Path.of(place + "." + language.extensions().get(0)) : place, file);
        });
    return new ProgramFiles(given, folder, renamed, included);
  }

  NavigableMap<Path, Path> all() {
    NavigableMap<Path, Path> all = new TreeMap<>(own);
    all.putAll(included);
    return all;
  }

  Path fileAt(Path place) {
    return Objects.requireNonNull(included.getOrDefault(place, own.get(place)));
  }

  /** The places of a folder's {@code build} and {@code run} scripts. */
  List<Path> scripts() {
    return Stream.of("build", "run")
        .map(folder::resolve)
        .filter(place -> isFolder() && own.containsKey(place))
        .toList();
  }

  /** The places of the files that a language's tool is given, with the main one first. */
  List<Path> entries(Language language, Optional<String> entryPoint)
      throws IOException, BuildException {
    List<Path> sources = all().keySet().stream().filter(place -> isIn(language, place)).toList();
    if (sources.isEmpty()) {
      throw BuildException.unavailable(given + ": it has no source in " + language.title());
    }
    if (!language.needsMainFile()) {
      return sources;
    }
    Path main =
        entryPoint.isPresent() ? named(entryPoint.get(), sources) : mainFile(language, sources);
    return Stream.concat(
            Stream.of(main), sources.stream().filter(any -> language.takesAllSources()))
        .distinct()
        .toList();
  }

  static boolean isIn(Language language, Path place) {
    return language.hasSource(name(place))
        || Languages.ofSource(name(place))
            .filter(other -> language.words(Setting.ALSO_COMPILES).contains(other.name()))
            .isPresent();
  }

  /** An entry point may lack its extension, as the name of a module does. */
  private Path named(String entryPoint, List<Path> sources) throws BuildException {
    String wanted = entryPoint.replaceFirst("^\\./", "");
    for (Path source : sources) {
      String path = folder.relativize(source).toString();
      if (path.equals(wanted) || path.replaceFirst("\\.[^./]*$", "").equals(wanted)) {
        return source;
      }
    }
    throw BuildException.compileError(
        given + ": its entry point '" + entryPoint + "' is none of its source files");
  }

  private Path mainFile(Language language, List<Path> sources) throws IOException, BuildException {
    Optional<Path> byName =
        language
            .text(Setting.MAIN)
            .map(folder::resolve)
            .filter(sources::contains)
            .or(
                () ->
                    sources.stream()
                        .filter(source -> MAIN_NAME.matcher(name(source)).matches())
                        .min(
                            Comparator.comparingInt(Path::getNameCount)
                                .thenComparing(source -> !included.containsKey(source))));
    if (byName.isPresent()) {
      return byName.get();
    }
    List<Path> candidates = sources.stream().filter(own::containsKey).toList();
    if (candidates.size() == 1) {
      return candidates.get(0);
    }
    List<Path> marked = new ArrayList<>();
    for (Path source : candidates) {
      if (MAIN_MARK.matcher(Files.readString(fileAt(source), ISO_8859_1)).find()) {
        marked.add(source);
      }
    }
    if (marked.size() != 1) {
      throw BuildException.unavailable(
          given
              + ": cannot tell which file to run; name it main, or give separate programs one by one");
    }
    return marked.get(0);
  }
}
