package casestream.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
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
import java.util.stream.Stream;

/** Reads a file or a folder, and what it depends on, into a bundle. */
final class Sources {
  private static final long LARGEST_BYTES = 256L << 20;
  private static final Set<String> SCRIPT_NAMES = Set.of("build", "run");

  private Sources() {}

  static Bundle read(Path given, List<String> flags) throws IOException, BuildException {
    if (Files.isDirectory(given)) {
      return readFolder(given, flags);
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
    return bundle(language.orElse(Languages.EXECUTABLE), List.of(file), List.of(file), flags);
  }

  private static Bundle readFolder(Path given, List<String> flags)
      throws IOException, BuildException {
    Path folder = given.toRealPath();
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(Files::isRegularFile)
              .filter(file -> !("/" + folder.relativize(file)).matches(".*/(\\.|__pycache__).*"))
              .sorted()
              .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    List<Path> scripts =
        files.stream()
            .filter(file -> SCRIPT_NAMES.contains(folder.relativize(file).toString()))
            .toList();
    if (!scripts.isEmpty()) {
      return bundle(Languages.SCRIPTS, scripts, files, flags);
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
        flags);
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

  private static Bundle bundle(
      Language language, List<Path> entries, List<Path> given, List<String> flags)
      throws IOException, BuildException {
    requireNoRefusedShebang(language, entries.get(0));
    Dependencies dependencies =
        new Dependencies(language, entries.get(0), language.flagsAmong(flags));
    Set<Path> files = dependencies.closure(given);
    Path root = Dependencies.folderOf(entries.get(0));
    for (Path path : Stream.concat(files.stream(), dependencies.usedFolders().stream()).toList()) {
      while (!path.startsWith(root)) {
        root = Dependencies.folderOf(root);
      }
    }
    SortedMap<String, Bundle.Member> members = new TreeMap<>();
    long size = 0;
    for (Path file : files) {
      size += Files.size(file);
      if (size > LARGEST_BYTES) {
        throw BuildException.unavailable(entries.get(0) + ": a program may take 256 MiB at most");
      }
      // Archives often lose the mode of a script, and the mode of a source must not change a hash.
      boolean executable =
          language.equals(Languages.EXECUTABLE)
              || (language.equals(Languages.SCRIPTS)
                  && (entries.contains(file) || Files.isExecutable(file)));
      members.put(
          root.relativize(file).toString(),
          new Bundle.Member(Files.readString(file, ISO_8859_1), executable));
    }
    return new Bundle(
        language,
        entries.stream().map(root::relativize).map(Path::toString).toList(),
        dependencies.flagsFrom(root),
        language.equals(Languages.EXECUTABLE) ? entries.get(0).toString() : "",
        members);
  }

  private static void requireNoRefusedShebang(Language language, Path source)
      throws IOException, BuildException {
    for (Map.Entry<String, String> refused : language.refusedShebangs().entrySet()) {
      try (Stream<String> lines = Files.lines(source, ISO_8859_1)) {
        if (lines.limit(1).anyMatch(line -> line.matches(refused.getKey()))) {
          throw BuildException.unavailable(
              source + ": " + refused.getValue() + " is not supported");
        }
      }
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
