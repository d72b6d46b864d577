package casestream.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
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
    Optional<Kind> language = Kind.ofSource(name(file));
    if (language.isEmpty() && !Files.isExecutable(file)) {
      throw BuildException.unavailable(
          given + ": not executable, and not in a supported language (" + Kind.SUPPORTED + ")");
    }
    return bundle(language.orElse(Kind.EXECUTABLE), List.of(file), List.of(file), flags);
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
      return bundle(Kind.SCRIPTS, scripts, files, flags);
    }
    List<Path> sources = files.stream().filter(f -> Kind.ofSource(name(f)).isPresent()).toList();
    Set<Kind> languages = new TreeSet<>();
    sources.forEach(file -> Kind.ofSource(name(file)).ifPresent(languages::add));
    if (languages.contains(Kind.CPP)) {
      languages.remove(Kind.C);
    }
    if (languages.size() != 1) {
      throw BuildException.unavailable(
          "%s: expected a run script or sources in one supported language (%s), but found %s"
              .formatted(
                  given, Kind.SUPPORTED, files.stream().limit(8).map(Sources::name).toList()));
    }
    Kind kind = languages.iterator().next();
    boolean hasOneEntry = kind == Kind.PYTHON || kind == Kind.RUST;
    return bundle(kind, hasOneEntry ? List.of(mainFile(given, sources)) : sources, files, flags);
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

  private static Bundle bundle(Kind kind, List<Path> entries, List<Path> given, List<String> flags)
      throws IOException, BuildException {
    if (kind == Kind.PYTHON) {
      refusePython2(entries.get(0));
    }
    Dependencies dependencies = new Dependencies(kind, entries.get(0), kind.flagsAmong(flags));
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
          kind == Kind.EXECUTABLE
              || (kind == Kind.SCRIPTS && (entries.contains(file) || Files.isExecutable(file)));
      members.put(
          root.relativize(file).toString(),
          new Bundle.Member(Files.readString(file, ISO_8859_1), executable));
    }
    return new Bundle(
        kind,
        entries.stream().map(root::relativize).map(Path::toString).toList(),
        dependencies.flagsFrom(root),
        kind == Kind.EXECUTABLE ? entries.get(0).toString() : "",
        members);
  }

  /** Python 3 would call it a compile error or, worse, run it with another meaning. */
  private static void refusePython2(Path source) throws IOException, BuildException {
    try (Stream<String> lines = Files.lines(source, ISO_8859_1)) {
      if (lines.limit(1).anyMatch(line -> line.matches("#!.*(python|pypy)2.*"))) {
        throw BuildException.unavailable(source + ": Python 2 is not supported");
      }
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
