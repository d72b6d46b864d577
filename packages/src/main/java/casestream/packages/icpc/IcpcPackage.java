package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.Jury;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Scoring;
import casestream.packages.model.SubmissionSettings;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a package of either version. */
public final class IcpcPackage {
  private IcpcPackage() {}

  /** Whether a folder is laid out as a package. */
  public static boolean isAt(Path folder) throws IOException {
    if (!FolderTree.spellings(folder, "problem.yaml").isEmpty()) {
      return true;
    }
    for (Path data : FolderTree.spellings(folder, "data")) {
      if (FolderTree.spellings(data, "secret").stream().anyMatch(Files::isDirectory)) {
        return true;
      }
    }
    return false;
  }

  public static ProblemPackage read(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    FolderLister lister = FolderLister.ofPackage(warnings);
    ProblemYaml problem = ProblemYaml.read(FolderTree.child(folder, "problem.yaml"));
    new UnsupportedFeatures(folder, problem, lister, warnings).check();
    TestData data = new TestData(FolderTree.child(folder, "data"), problem, lister, warnings);
    List<TestCase> tests = data.judged();
    Jury jury = new Validators(folder, problem, lister, warnings).jury(data, tests);
    Optional<Scoring> scoring = scoring(problem, data.tree(tests));

    return new ProblemPackage(
        problem.name().orElse(FileNames.name(folder)),
        ProblemPackage.Format.ICPC,
        tests,
        jury,
        new Submissions(problem.version(), tests, scoring, lister, warnings)
            .read(FolderTree.child(folder, "submissions")),
        settings(folder, problem, lister),
        new Limits(folder, problem).read(tests),
        scoring,
        warnings.lines());
  }

  static SubmissionSettings settings(Path folder, ProblemYaml problem, FolderLister lister)
      throws IOException, PackageException {
    Path include = FolderTree.child(folder, "include");
    return new SubmissionSettings(
        lister.files(include).isEmpty() ? Optional.empty() : Optional.of(include),
        problem.constants(),
        problem.languages(),
        Optional.empty(),
        Optional.empty());
  }

  /** Drafts of 2025-09 still used the legacy grader, so the keys in use decide. */
  private static Optional<Scoring> scoring(ProblemYaml problem, TestGroup data)
      throws PackageException {
    if (!problem.isScored()) {
      DefaultGrader.requireStrict(data);
      GroupAggregation.requireUnused(data, "needs type: scoring");
      return Optional.empty();
    }
    Optional<String> conflict =
        problem.version() == FormatVersion.LEGACY
            ? Optional.of("needs problem_format_version: 2025-09")
            : DefaultGrader.keySetIn(data)
                .map(key -> "cannot be used with the legacy grader's " + key);
    if (conflict.isPresent()) {
      GroupAggregation.requireUnused(data, conflict.get());
      return Optional.of(new DefaultGrader(data, problem.minimises()));
    }
    return Optional.of(new GroupAggregation(data));
  }
}
