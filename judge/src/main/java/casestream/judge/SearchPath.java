package casestream.judge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds installed programs. */
final class SearchPath {
  static final boolean ON_LINUX = System.getProperty("os.name", "").equals("Linux");

  private SearchPath() {}

  /** The first of these names that is an executable on {@code PATH}. */
  static Optional<Path> find(String... names) {
    String folders = Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin");
    return Stream.of(names)
        .flatMap(name -> Stream.of(folders.split(":")).map(folder -> Path.of(folder, name)))
        .filter(SearchPath::isRunnable)
        .map(Path::toAbsolutePath)
        .findFirst();
  }

  static boolean isRunnable(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }

  /** A builder whose processes behave alike from run to run. */
  static ProcessBuilder builder(List<String> words) {
    ProcessBuilder builder = new ProcessBuilder(words);
    // Otherwise a Python generator that walks a set makes another input from the same seed.
    builder.environment().putIfAbsent("PYTHONHASHSEED", "0");
    return builder;
  }
}
