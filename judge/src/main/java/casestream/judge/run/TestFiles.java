package casestream.judge.run;

import casestream.sandbox.Deletion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files that come with a test, for the working folder of the program that reads it.
 *
 * @param sources where each is now, by its relative path in that folder
 */
public record TestFiles(Map<String, Path> sources) {
  /** For a test that is only its input. */
  public static final TestFiles NONE = new TestFiles(Map.of());

  /** Checks the paths as {@link #requireInside} does. */
  public TestFiles {
    requireInside(sources.keySet());
    sources = Map.copyOf(sources);
  }

  /**
   * Throws {@link IllegalArgumentException} for a path that could lead out of the folder, and for
   * one that lies below another.
   */
  public static void requireInside(Collection<String> paths) {
    Set<String> all = Set.copyOf(paths);
    for (String path : paths) {
      if (path.length() > 1000
          || Stream.of(path.split("/", -1)).anyMatch(part -> !isFileName(part))) {
        throw new IllegalArgumentException(
            "expected a relative path for a test's file, found '" + path + "'");
      }
      for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        if (all.contains(path.substring(0, slash))) {
          throw new IllegalArgumentException(
              "a test's '" + path.substring(0, slash) + "' cannot be both a file and a folder");
        }
      }
    }
  }

  /** See {@link FolderContents#copyInto}. */
  List<String> copyInto(Path folder) throws IOException {
    for (Map.Entry<String, Path> file : sources.entrySet()) {
      Path copy = folder;
      for (String part : file.getKey().split("/", -1)) {
        // A script's own files are there already, and a link among them could lead anywhere.
        if (!Files.isDirectory(copy, LinkOption.NOFOLLOW_LINKS)) {
          Files.deleteIfExists(copy);
          Files.createDirectory(copy);
        }
        copy = copy.resolve(part);
      }
      Deletion.delete(copy);
      Files.copy(file.getValue(), copy);
    }
    return List.copyOf(sources.keySet());
  }

  private static boolean isFileName(String part) {
    return part.matches("\\P{Cc}{1,255}") && !part.matches("\\.\\.?");
  }
}
