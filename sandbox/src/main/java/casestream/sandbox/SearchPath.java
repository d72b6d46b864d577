package casestream.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds installed programs. */
public final class SearchPath {
  public static final boolean ON_LINUX = System.getProperty("os.name", "").equals("Linux");

  private SearchPath() {}

  /** The first of these names that is an executable on {@code PATH}. */
  public static Optional<Path> find(String... names) {
    return findIn(ofUser(), names);
  }

  /** The user's {@code PATH}. */
  public static String ofUser() {
    return Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin");
  }

  /** The same in other folders, written like a {@code PATH}. */
  public static Optional<Path> findIn(String folders, String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.of(folders.split(":")).map(folder -> Path.of(folder, name)))
        .filter(SearchPath::isRunnable)
        .map(Path::toAbsolutePath)
        .findFirst();
  }

  public static boolean isRunnable(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
