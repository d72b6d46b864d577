package casestream.judge.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * What confined programs may never read, even where it lies in a folder that they may.
 *
 * @param hidden the real paths of files and folders
 */
public record Sandbox(Set<Path> hidden) {
  /** A sandbox that hides nothing more than what no program is given. */
  public static final Sandbox PLAIN = new Sandbox(Set.of());

  /** The same sandbox, hiding also those of these paths that exist. */
  public Sandbox hiding(Collection<Path> paths) throws IOException {
    Set<Path> more = realPaths(paths);
    more.addAll(hidden);
    return new Sandbox(more);
  }

  /** The real paths of those that exist, in a new set. */
  public static Set<Path> realPaths(Collection<Path> paths) throws IOException {
    Set<Path> real = new HashSet<>();
    for (Path path : paths) {
      if (Files.exists(path)) {
        real.add(path.toRealPath());
      }
    }
    return real;
  }
}
