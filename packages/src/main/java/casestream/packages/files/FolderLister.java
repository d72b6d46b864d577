package casestream.packages.files;

import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists folders in a fixed order, without the entries that a judge must not see. */
public final class FolderLister {
  private static final Pattern LEGAL_NAME = Pattern.compile("[a-zA-Z0-9_][a-zA-Z0-9_.-]*");
  private static final Pattern NO_PROGRAM =
      Pattern.compile("(?i)readme.*|.*\\.(h|hh|hpp|md|txt|yaml)");

  private final Warnings warnings;
  private final boolean legalNamesOnly;

  private FolderLister(Warnings warnings, boolean legalNamesOnly) {
    this.warnings = warnings;
    this.legalNamesOnly = legalNamesOnly;
  }

  public static FolderLister ofPackage(Warnings warnings) {
    return new FolderLister(warnings, true);
  }

  public static FolderLister ofPlainFolder(Warnings warnings) {
    return new FolderLister(warnings, false);
  }

  /** The last part of a path, also of one such as {@code .} or {@code ..}. */
  public static String name(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null ? path.toString() : name.toString();
  }

  public static String withoutExtension(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** Empty if there is no such folder. */
  public List<Path> entries(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .sorted(Comparator.comparing(FolderLister::name))
          .filter(this::isVisible)
          .toList();
    }
  }

  /** The entries but for the notes and headers that setters keep beside programs. */
  public List<Path> programs(Path folder) throws IOException {
    return entries(folder).stream()
        .filter(entry -> Files.isDirectory(entry) || !NO_PROGRAM.matcher(name(entry)).matches())
        .toList();
  }

  /** The files at any depth, through links. */
  public List<Path> files(Path folder) throws IOException, PackageException {
    List<Path> files = new ArrayList<>();
    collect(folder, new HashSet<>(), files);
    return files;
  }

  private void collect(Path folder, Set<Path> above, List<Path> files)
      throws IOException, PackageException {
    for (Path entry : entries(folder)) {
      if (!Files.isDirectory(entry)) {
        files.add(entry);
        continue;
      }
      Path real = entry.toRealPath();
      if (!above.add(real)) {
        throw new PackageException(entry, "links lead in a circle");
      }
      collect(entry, above, files);
      above.remove(real);
    }
  }

  private boolean isVisible(Path entry) {
    String name = name(entry);
    if (name.startsWith(".") || name.equals("__pycache__")) {
      return false;
    }
    if (legalNamesOnly && !LEGAL_NAME.matcher(name).matches()) {
      warnings.add(entry, "ignored, because the package format does not allow this name");
      return false;
    }
    return true;
  }
}
