package casestream.judge.packages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a package of either version. */
final class IcpcPackage {
  private IcpcPackage() {}

  static ProblemPackage read(Path folder) throws IOException, PackageException {
    Warnings warnings = new Warnings();
    Listing listing = Listing.ofPackage(warnings);
    Settings problem = Settings.read(folder.resolve("problem.yaml"));
    Version version = Version.of(problem);
    new Support(folder, problem, listing, warnings).check(version);

    Validators validators = new Validators(folder, listing, warnings);
    Optional<Path> checker = validators.checker(problem, version);
    TestData data = new TestData(folder.resolve("data"), version, listing, warnings);
    List<TestCase> tests = data.read(problem.words("validator_flags"));
    Settings limits = problem.section("limits");
    return new ProblemPackage(
        name(folder, problem),
        true,
        tests,
        checker,
        validators.inputValidators(data.validatorArgs()),
        Submissions.read(folder.resolve("submissions"), version, listing, warnings),
        TimeRule.read(folder, limits, version),
        limits.positiveInt("memory"),
        limits.positiveInt("output"),
        warnings.lines());
  }

  private static String name(Path folder, Settings problem) throws PackageException {
    if (!problem.hasSection("name")) {
      return problem.text("name").orElse(Listing.name(folder));
    }
    Settings names = problem.section("name");
    String language = names.has("en") ? "en" : names.keys().stream().findFirst().orElse("en");
    return names.text(language).orElse(Listing.name(folder));
  }
}
