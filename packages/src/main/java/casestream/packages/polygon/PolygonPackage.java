package casestream.packages.polygon;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.Jury;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.SubmissionSettings;
import casestream.packages.model.TestArgs;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a Polygon package, of any of its kinds: standard, Windows or Linux. */
public final class PolygonPackage {
  private PolygonPackage() {}

  /** Whether a folder has Polygon's descriptor. */
  public static boolean isAt(Path folder) throws IOException {
    return !FolderTree.spellings(folder, "problem.xml").isEmpty();
  }

  public static ProblemPackage read(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    XmlElement problem = XmlElement.read(FolderTree.child(folder, "problem.xml"));
    XmlElement judging = problem.required("judging");
    refuseUnsupported(problem, judging);
    Testset testset = Testset.mainOf(judging, warnings);
    Solutions solutions =
        new Solutions(problem.all("assets/solutions/solution"), testset, warnings);
    return new ProblemPackage(
        problem.attribute("short-name").orElse(FileNames.name(folder)),
        ProblemPackage.Format.POLYGON,
        testset.tests(),
        jury(problem, testset, solutions.main()),
        solutions.submissions(),
        SubmissionSettings.withFiles(
            judging.attribute("input-file").filter(name -> !name.equals("stdin")),
            judging.attribute("output-file").filter(name -> !name.equals("stdout"))),
        testset.limits(),
        PolygonScoring.of(
            testset,
            judging.attribute("treat-points-from-checker-as-percent").equals(Optional.of("true"))),
        warnings.lines());
  }

  private static void refuseUnsupported(XmlElement problem, XmlElement judging)
      throws PackageException {
    if (!judging.attribute("run-count").orElse("1").equals("1")) {
      throw problem.fault("problems with a run-count above 1 are not supported");
    }
    for (XmlElement asset : problem.all("files/resources/file/assets/asset")) {
      if (asset.attribute("name").equals(Optional.of("solution"))) {
        throw problem.fault("graders, which are resources of the solutions, are not supported");
      }
    }
  }

  private static Jury jury(XmlElement problem, Testset testset, Optional<ProgramSource> solution)
      throws PackageException {
    XmlElement checker = problem.required("assets/checker");
    List<ProgramSource> validators = new ArrayList<>();
    List<ValidatorTest> validatorTests = new ArrayList<>();
    for (XmlElement validator : problem.all("assets/validators/validator")) {
      validators.add(validator.source());
      validatorTests.addAll(testsOf(validator, false));
    }
    Optional<ProgramSource> interactor = Optional.empty();
    for (XmlElement element : problem.all("assets/interactor")) {
      interactor = Optional.of(element.source());
    }
    validatorTests.addAll(testsOf(checker, true));
    Optional<TestCase> unanswered =
        testset.tests().stream().filter(test -> !Files.exists(test.answer())).findFirst();
    if (unanswered.isPresent() && solution.isEmpty()) {
      throw new PackageException(
          unanswered.get().answer(), "missing, and no solution has the tag main");
    }
    return new Jury(
        Optional.of(checker.source()),
        interactor,
        1,
        validators,
        validatorTests,
        testset.generators(problem.all("files/executables/executable")),
        solution);
  }

  /** The package's tests of its validator or its checker. */
  private static List<ValidatorTest> testsOf(XmlElement program, boolean isChecker)
      throws PackageException {
    List<ValidatorTest> tests = new ArrayList<>();
    for (XmlElement testset : program.all("testset")) {
      int number = 0;
      for (XmlElement test : testset.all("tests/test")) {
        number++;
        Path input = testset.numbered("input-path-pattern", number);
        Path answer = isChecker ? testset.numbered("answer-path-pattern", number) : input;
        Optional<Path> output =
            isChecker
                ? Optional.of(testset.numbered("output-path-pattern", number))
                : Optional.empty();
        for (Path file : List.of(input, answer, output.orElse(input))) {
          if (!Files.isRegularFile(file)) {
            throw new PackageException(file, "missing, but problem.xml names it");
          }
        }
        TestArgs args = Testset.validatorArgs(test.attribute("testset"), test.attribute("group"));
        tests.add(
            new ValidatorTest(
                new TestCase(FileNames.name(input), input, answer, args, Optional.empty()),
                output,
                Set.of("valid", "ok").contains(test.requiredAttribute("verdict"))));
      }
    }
    return tests;
  }
}
