package casestream.packages.files;

import casestream.packages.model.PackageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads folders in the order of their names, through links, and without macOS's metadata. */
public final class FolderTree {
  private FolderTree() {}

  /**
   * The entry that has this name in any letter case. If there is none, the path that it would have.
   *
   * @param name in lower case
   * @throws PackageException if there are several, or the entry is a broken link
   */
  public static Path child(Path folder, String name) throws IOException, PackageException {
    List<Path> found = spellings(folder, name);
    return Links.requireUnbroken(found.isEmpty() ? folder.resolve(name) : onlyOne(found));
  }

  /** The entries whose name, in lower case, is this one. */
  public static List<Path> spellings(Path folder, String name) throws IOException {
    return entries(folder).stream()
        .filter(entry -> FileNames.lowerCaseName(entry).equals(name))
        .toList();
  }

  /** Refuses several spellings of one name. The list is not empty. */
  static Path onlyOne(List<Path> spellings) throws PackageException {
    if (spellings.size() > 1) {
      throw ambiguous(spellings.get(0), spellings.get(1));
    }
    return spellings.get(0);
  }

  /** The error for two spellings of one name. */
  public static PackageException ambiguous(Path one, Path other) {
    return new PackageException(
        one,
        "ambiguous, because %s beside it differs only in letter case; rename or remove one"
            .formatted(FileNames.name(other)));
  }

  /** The folders directly in a folder that are not hidden, and can be read. */
  public static List<Path> visibleFolders(Path folder) throws IOException {
    return entries(folder).stream()
        .filter(entry -> Files.isDirectory(entry) && Files.isReadable(entry))
        .filter(entry -> !FileNames.isHidden(entry))
        .toList();
  }

  /** Empty if there is no such folder. */
  static List<Path> entries(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !FileNames.isMacosMetadata(entry))
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** The wanted files in the wanted folders at any depth. A broken link counts as a file. */
  static List<Path> files(Path folder, Predicate<Path> wanted)
      throws IOException, PackageException {
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      collect(folder, wanted, new HashSet<>(), files);
    }
    return files;
  }

  private static void collect(
      Path folder, Predicate<Path> wanted, Set<Path> above, List<Path> files)
      throws IOException, PackageException {
    Path real = folder.toRealPath();
    if (!above.add(real)) {
      throw new PackageException(folder, "links lead in a circle");
    }
    for (Path entry : entries(folder).stream().filter(wanted).toList()) {
      if (Files.isDirectory(entry)) {
        collect(entry, wanted, above, files);
      } else {
        files.add(entry);
      }
    }
    above.remove(real);
  }
}
