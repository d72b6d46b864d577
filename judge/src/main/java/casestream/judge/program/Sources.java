package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.problems.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads a file or a folder, and what it depends on, into a bundle.
 *
 * @param withheld says of a real path that the program may not take that file along
 */
record Sources(List<String> flags, Predicate<Path> withheld) {
  private static final long LARGEST_BYTES = 256L << 20;
  private static final Set<String> SCRIPT_NAMES = Set.of("build", "run");

  Bundle read(Path given) throws IOException, BuildException {
    if (Files.isDirectory(given)) {
      return readFolder(given);
    }
    if (!Files.isRegularFile(given)) {
      throw BuildException.unavailable(given + ": no such file");
    }
    // The file itself may be a link, whose own name tells the language.
    Path file = given.toAbsolutePath().resolveSibling(".").toRealPath().resolve(name(given));
    Optional<Language> language = Languages.ofSource(name(file));
    if (language.isEmpty() && !Files.isExecutable(file)) {
      throw BuildException.unavailable(
          given + ": not executable, and not in a supported language (" + Languages.titles() + ")");
    }
    return bundle(language.orElse(Languages.EXECUTABLE), List.of(file), List.of(file), given);
  }

  private Bundle readFolder(Path given) throws IOException, BuildException {
    Path folder = given.toRealPath();
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(Files::isRegularFile)
              .filter(file -> !("/" + folder.relativize(file)).matches(".*/(\\.|__pycache__).*"))
              .sorted()
              .toList();
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof FileSystemLoopException) {
        throw BuildException.unavailable(given + ": its links lead in a circle");
      }
      throw e.getCause();
    }
    List<Path> scripts =
        files.stream()
            .filter(file -> SCRIPT_NAMES.contains(folder.relativize(file).toString()))
            .toList();
    if (!scripts.isEmpty()) {
      return bundle(Languages.SCRIPTS, scripts, files, given);
    }
    List<Path> sources =
        files.stream().filter(f -> Languages.ofSource(name(f)).isPresent()).toList();
    Set<Language> languages = new HashSet<>();
    sources.forEach(file -> Languages.ofSource(name(file)).ifPresent(languages::add));
    List<String> covered = languages.stream().flatMap(one -> one.alsoCompiles().stream()).toList();
    languages.removeIf(one -> covered.contains(one.id()));
    if (languages.size() != 1) {
      throw BuildException.unavailable(
          "%s: expected a run script or sources in one supported language (%s), but found %s"
              .formatted(
                  given, Languages.titles(), files.stream().limit(8).map(Sources::name).toList()));
    }
    Language language = languages.iterator().next();
    return bundle(
        language,
        language.hasOneEntry() ? List.of(mainFile(given, sources)) : sources,
        files,
        given);
  }

  private static Path mainFile(Path folder, List<Path> sources) throws IOException, BuildException {
    if (sources.size() == 1) {
      return sources.get(0);
    }
    List<Path> named = new ArrayList<>();
    List<Path> marked = new ArrayList<>();
    for (Path source : sources) {
      if (name(source).matches("(?i)(main|__main__)\\.\\w+")) {
        named.add(source);
      }
      String text = Files.readString(source, ISO_8859_1);
      if (text.contains("__main__") || text.contains("fn main(")) {
        marked.add(source);
      }
    }
    if (named.isEmpty() && marked.size() != 1) {
      throw BuildException.unavailable(
          folder
              + ": cannot tell which file to run; name it main, or give separate programs one by one");
    }
    return Collections.min(
        named.isEmpty() ? marked : named, Comparator.comparingInt(Path::getNameCount));
  }

  private Bundle bundle(Language byExtension, List<Path> entries, List<Path> start, Path given)
      throws IOException, BuildException {
    Language language = byShebang(byExtension, entries.get(0));
    Path own = given.toRealPath();
    Dependencies dependencies =
        new Dependencies(
            language,
            entries.get(0),
            language.flagsAmong(flags),
            file -> !file.startsWith(own) && withheld.test(file));
    SortedMap<Path, Path> files = dependencies.closure(start);
    if (!files.keySet().containsAll(entries)) {
      throw BuildException.compileError(
          given + ": its source is a link to a file that is not its own");
    }
    Path root = Dependencies.folderOf(entries.get(0));
    for (Path path :
        Stream.concat(files.keySet().stream(), dependencies.usedFolders().stream()).toList()) {
      while (!path.startsWith(root)) {
        root = Dependencies.folderOf(root);
      }
    }
    SortedMap<String, Bundle.Member> members = new TreeMap<>();
    long size = 0;
    for (Map.Entry<Path, Path> placed : files.entrySet()) {
      Path file = placed.getValue();
      size += Files.size(file);
      if (size > LARGEST_BYTES) {
        throw BuildException.unavailable(entries.get(0) + ": a program may take 256 MiB at most");
      }
      // Archives often lose the mode of a script, and the mode of a source must not change a hash.
      boolean executable =
          language.equals(Languages.EXECUTABLE)
              || (language.equals(Languages.SCRIPTS)
                  && (entries.contains(placed.getKey()) || Files.isExecutable(file)));
      members.put(
          root.relativize(placed.getKey()).toString(),
          new Bundle.Member(Files.readString(file, ISO_8859_1), executable));
    }
    return new Bundle(
        language,
        entries.stream().map(root::relativize).map(Path::toString).toList(),
        dependencies.flagsFrom(root),
        language.equals(Languages.EXECUTABLE) ? entries.get(0).toString() : "",
        members);
  }

  /** The language that the first line asks for, among those that share an extension. */
  private static Language byShebang(Language language, Path source)
      throws IOException, BuildException {
    if (language.shebangs().isEmpty()) {
      return language;
    }
    String first;
    try (InputStream in = SavedText.asUtf8(Files.newInputStream(source))) {
      first = new String(in.readNBytes(256), ISO_8859_1).lines().findFirst().orElse("");
    }
    for (Map.Entry<String, String> other : language.shebangs().entrySet()) {
      if (first.matches(other.getKey())) {
        return Languages.byTitle(other.getValue())
            .orElseThrow(
                () ->
                    BuildException.unavailable(
                        source + ": " + other.getValue() + " is not supported"));
      }
    }
    return language;
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
