package casestream.packages.folder;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.TestFiles;
import casestream.packages.files.Warnings;
import casestream.packages.model.Jury;
import casestream.packages.model.MissingTestsException;
import casestream.packages.model.PackageException;
import casestream.packages.model.PackageLimits;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.Sample;
import casestream.packages.model.SubmissionSettings;
import casestream.packages.model.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a folder that holds inputs and answers at any depth, and no settings. */
public final class PlainFolder {
  static final List<String> ANSWER_EXTENSIONS = List.of(".ans", ".out");

  private PlainFolder() {}

  /** {@code layout} describes the folder if it is another tool's problem. */
  public static ProblemPackage read(Path folder, Optional<String> layout)
      throws IOException, PackageException {
    Warnings warnings = new Warnings();
    List<Path> listed = FolderLister.ofPlainFolder(warnings).files(folder);
    TestFiles files = new TestFiles(folder, listed);
    NumberedTests numbered = NumberedTests.among(folder, listed);
    boolean isNumbered =
        listed.stream().noneMatch(FileNames::isInput) && !numbered.samples().isEmpty();
    List<TestCase> tests = new ArrayList<>(isNumbered ? List.of() : files.pair(ANSWER_EXTENSIONS));
    warnOfUnused(files, files.unused(TestFiles.answersOf(tests), ".out"), warnings);
    tests.addAll(testsOf(numbered, isNumbered, warnings));
    if (tests.stream().map(TestCase::name).distinct().count() < tests.size()) {
      throw new PackageException(
          folder, "two tests have one name, as 1.in and 1 would; rename one");
    }
    tests.sort(isNumbered ? TestFiles.NUMERIC_ORDER : TestFiles.JUDGING_ORDER);
    layout.ifPresent(
        what ->
            warnings.add(
                folder,
                "this looks like " + what + "; its checker, limits and groups are not read"));
    return new ProblemPackage(
        FileNames.name(folder),
        ProblemPackage.Format.FOLDER,
        List.copyOf(tests),
        Jury.NONE,
        List.of(),
        SubmissionSettings.NONE,
        PackageLimits.UNSTATED,
        Optional.empty(),
        warnings.lines());
  }

  /** Beside {@code .in} files, a name such as {@code 1} may well belong to no test. */
  private static List<TestCase> testsOf(NumberedTests numbered, boolean areAll, Warnings warnings)
      throws PackageException {
    List<TestCase> tests = new ArrayList<>();
    Map<Path, String> halves = new LinkedHashMap<>();
    for (Sample sample : numbered.samples()) {
      sample
          .answer()
          .ifPresentOrElse(
              answer -> tests.add(new TestCase(sample.name(), sample.input(), answer)),
              () ->
                  halves.put(
                      sample.input(), "an input with no answer, such as 01.a or output1.txt"));
    }
    numbered.strayAnswers().forEach(answer -> halves.put(answer, "an answer with no input"));
    for (Map.Entry<Path, String> half : halves.entrySet()) {
      if (areAll) {
        throw new MissingTestsException(half.getKey(), half.getValue());
      }
      warnings.add(half.getKey(), "ignored, because it is " + half.getValue());
    }
    return tests;
  }

  static void warnOfUnused(TestFiles files, List<Path> unused, Warnings warnings) {
    for (Path answer : unused) {
      if (!files.hasInput(answer)) {
        // It may well be a compiler's a.out.
        warnings.add(answer, "ignored, because it has no .in file beside it");
      } else {
        warnings.add(answer, "ignored, because the .ans file is the answer");
      }
    }
  }
}
