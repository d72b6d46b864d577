package casestream.packages.folder;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.TestFiles;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.packages.model.TimeRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads a folder that holds inputs and answers at any depth, and no settings. */
public final class PlainFolder {
  private PlainFolder() {}

  public static ProblemPackage read(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    TestFiles files = new TestFiles(folder, FolderLister.ofPlainFolder(warnings).files(folder));
    List<TestCase> tests = files.pair(List.of(".ans", ".out"));
    for (Path out : files.unused(tests, ".out")) {
      if (!files.hasInput(out)) {
        // It may well be a compiler's a.out.
        warnings.add(out, "ignored, because it has no .in file beside it");
      } else {
        warnings.add(out, "ignored, because the .ans file is the answer");
      }
    }
    return new ProblemPackage(
        FileNames.name(folder),
        false,
        tests,
        Optional.empty(),
        List.of(),
        List.of(),
        TimeRule.UNSTATED,
        OptionalInt.empty(),
        OptionalInt.empty(),
        warnings.lines());
  }
}
