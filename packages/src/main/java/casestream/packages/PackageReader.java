package casestream.packages;

import casestream.packages.files.Links;
import casestream.packages.folder.PlainFolder;
import casestream.packages.icpc.IcpcPackage;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a folder of tests in any format that we know. */
public final class PackageReader {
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
    return IcpcPackage.isAt(folder) ? IcpcPackage.read(folder) : PlainFolder.read(folder);
  }
}
