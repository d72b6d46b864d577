package casestream.packages.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProblemPackage;
import casestream.packages.model.TestCase;
import casestream.packages.model.TimeRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
    YamlMap problem = YamlMap.read(FolderTree.child(folder, "problem.yaml"));
    FormatVersion version = FormatVersion.of(problem);
    new UnsupportedFeatures(folder, problem, lister, warnings).check(version);

    Validators validators = new Validators(folder, lister, warnings);
    Optional<Path> checker = validators.checker(problem, version);
    TestData data = new TestData(FolderTree.child(folder, "data"), version, lister, warnings);
    List<TestCase> tests = data.read(problem.words("validator_flags"));
    YamlMap limits = problem.section("limits");
    return new ProblemPackage(
        name(folder, problem),
        true,
        tests,
        checker,
        validators.inputValidators(data.validatorArgs()),
        Submissions.read(FolderTree.child(folder, "submissions"), version, lister, warnings),
        timeRule(folder, limits, version),
        limits.positiveInt("memory"),
        limits.positiveInt("output"),
        warnings.lines());
  }

  private static TimeRule timeRule(Path folder, YamlMap limits, FormatVersion version)
      throws IOException, PackageException {
    Optional<Duration> stated = limits.positive("time_limit").map(IcpcPackage::seconds);
    Path file = FolderTree.child(folder, ".timelimit");
    if (stated.isEmpty() && Files.exists(file)) {
      String text = Files.readString(file, ISO_8859_1).strip();
      stated = Optional.of(seconds(YamlMap.positive(text, "the time limit", file)));
    }
    double multiplier =
        version == FormatVersion.LEGACY
            ? limits.positive("time_multiplier").orElse(5.0)
            : limits.section("time_multipliers").positive("ac_to_time_limit").orElse(2.0);
    return new TimeRule(
        stated, multiplier, seconds(limits.positive("time_resolution").orElse(1.0)));
  }

  private static Duration seconds(double seconds) {
    return Duration.ofNanos(Math.max(1, Math.round(seconds * 1e9)));
  }

  private static String name(Path folder, YamlMap problem) throws PackageException {
    if (!problem.hasSection("name")) {
      return problem.text("name").orElse(FileNames.name(folder));
    }
    YamlMap names = problem.section("name");
    String language = names.has("en") ? "en" : names.keys().stream().findFirst().orElse("en");
    return names.text(language).orElse(FileNames.name(folder));
  }
}
