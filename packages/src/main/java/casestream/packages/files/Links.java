package casestream.packages.files;

import casestream.packages.model.PackageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Tells a symbolic link that leads nowhere from a file that is absent. */
public final class Links {
  private Links() {}

  static boolean isBroken(Path path) {
    return Files.isSymbolicLink(path) && !Files.exists(path);
  }

  /** What is wrong with a broken link, in words for the user; empty for any other path. */
  public static Optional<String> fault(Path path) {
    if (!isBroken(path)) {
      return Optional.empty();
    }
    return Optional.of(
        Files.notExists(path)
            ? "a link whose target is missing"
            : "a link that leads in a circle, or to a place that cannot be read");
  }

  /** Returns the path, which need not exist. */
  public static Path requireUnbroken(Path path) throws PackageException {
    Optional<String> fault = fault(path);
    if (fault.isPresent()) {
      throw new PackageException(path, fault.get());
    }
    return path;
  }
}
