package casestream.packages;

import casestream.packages.files.FolderTree;
import casestream.packages.files.Links;
import casestream.packages.folder.PlainFolder;
import casestream.packages.icpc.IcpcPackage;
import casestream.packages.model.MissingTestsException;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.polygon.PolygonPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a folder of tests in any format that we know. */
public final class PackageReader {
  /** Deep enough for the rounds of a contest. */
  private static final int CONTEST_DEPTH = 3;

  private PackageReader() {}

  /** Reads a folder, and runs nothing in it. The paths of the result start with the one given. */
  public static ProblemPackage read(Path folder) throws IOException, PackageException {
    if (!Files.isDirectory(Links.requireUnbroken(folder))) {
      throw new PackageException(
          folder,
          Files.exists(folder)
              ? "not a folder; the tests come before the programs, and an archive must be unpacked"
              : "no such folder");
    }
    try {
      if (IcpcPackage.isAt(folder)) {
        return IcpcPackage.read(folder);
      }
      return PolygonPackage.isAt(folder)
          ? PolygonPackage.read(folder)
          : PlainFolder.read(folder, OtherLayouts.describe(folder));
    } catch (MissingTestsException e) {
      throw explained(e, folder);
    }
  }

  private static PackageException explained(MissingTestsException e, Path folder) {
    Optional<String> layout = OtherLayouts.describe(folder);
    if (layout.isPresent()) {
      return new PackageException(
          folder,
          "this looks like %s, which is not supported; judge reads ICPC and Polygon packages, and folders of inputs with answers"
              .formatted(layout.get()));
    }
    return Files.exists(folder.resolve("generators/generators.yaml"))
        ? new PackageException(
            folder,
            "its tests have not been built from generators/generators.yaml; run 'casestream generate' on it first")
        : e;
  }

  /** The packages below a folder, in the order of their paths; none if it is itself a package. */
  public static List<Path> packagesIn(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    if (!isPackage(folder)) {
      collect(folder, CONTEST_DEPTH, found);
    }
    for (Path one : found) {
      if (isProblem(one)) {
        return found;
      }
    }
    return List.of();
  }

  private static void collect(Path folder, int depth, List<Path> found) throws IOException {
    for (Path entry : FolderTree.visibleFolders(folder)) {
      if (isProblem(entry) || isIncomplete(entry)) {
        found.add(entry);
      } else if (depth > 1) {
        collect(entry, depth - 1, found);
      }
    }
  }

  private static boolean isProblem(Path folder) throws IOException {
    return isPackage(folder) || OtherLayouts.describe(folder).isPresent();
  }

  /** Beside real packages, such a folder is a problem too, and must not be passed over. */
  private static boolean isIncomplete(Path folder) {
    return Stream.of("problem.yml", "submissions/accepted", "data/sample")
        .map(folder::resolve)
        .anyMatch(Files::exists);
  }

  private static boolean isPackage(Path folder) throws IOException {
    return IcpcPackage.isAt(folder) || PolygonPackage.isAt(folder);
  }
}
