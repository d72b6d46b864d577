package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.Jury;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.TestCase;
import casestream.packages.model.ValidatorTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds a package's output validator and input validators. */
record Validators(Path folder, ProblemYaml problem, FolderLister lister, Warnings warnings) {

  Jury jury(TestData data, List<TestCase> tests) throws IOException, PackageException {
    Optional<ProgramSource> program = outputValidator().map(ProgramSource::at);
    List<ProgramSource> inputValidators = inputValidators(tests);
    List<ValidatorTest> validatorTests = new ArrayList<>(data.invalidInputs());
    for (ValidatorTest test : data.outputs()) {
      if (!problem.isInteractive() && !problem.isMultiPass()) {
        validatorTests.add(test);
      } else if (!test.test().name().startsWith("sample/")) {
        warnings.add(test.test().input(), "not used, as the problem is interactive or multi-pass");
      }
    }
    return new Jury(
        problem.isInteractive() ? Optional.empty() : program,
        problem.isInteractive() ? program : Optional.empty(),
        problem.isMultiPass() ? problem.limits().positiveInt("validation_passes").orElse(2) : 1,
        inputValidators,
        validatorTests,
        Map.of(),
        Optional.empty());
  }

  /** Drafts of 2025-09 still used the legacy folder, so both are searched under either version. */
  private Optional<Path> outputValidator() throws IOException, PackageException {
    Path legacyFolder = FolderTree.child(folder, "output_validators");
    Path currentFolder = FolderTree.child(folder, "output_validator");
    List<Path> found = new ArrayList<>(lister.programs(legacyFolder));
    if (!lister.programs(currentFolder).isEmpty()) {
      found.add(unwrapped(currentFolder));
    }
    if (found.size() > 1) {
      List<String> names = found.stream().map(FileNames::name).toList();
      throw new PackageException(
          legacyFolder, "several output validators are not supported: " + String.join(", ", names));
    }
    boolean legacy = problem.version() == FormatVersion.LEGACY;
    boolean declared =
        (legacy ? problem.traits().contains("custom") : Files.exists(currentFolder))
            || problem.isInteractive()
            || problem.isMultiPass();
    if (declared && found.isEmpty()) {
      throw new PackageException(
          legacy ? legacyFolder : currentFolder,
          "the package needs a custom output validator, but it is missing");
    }
    if (legacy && !declared && !found.isEmpty()) {
      throw problem
          .settings()
          .fault(
              "expected validation: custom, because there is an output validator, " + found.get(0));
    }
    return found.stream().findFirst();
  }

  List<ProgramSource> inputValidators(List<TestCase> tests) throws IOException, PackageException {
    Path home = FolderTree.child(folder, "input_validators");
    List<Path> programs = new ArrayList<>(lister.programs(home));
    programs.addAll(lister.programs(FolderTree.child(folder, "input_format_validators")));
    Set<String> unmatched = new TreeSet<>();
    tests.forEach(test -> unmatched.addAll(test.args().validators().byName().keySet()));
    List<ProgramSource> validators = new ArrayList<>();
    for (Path program : programs) {
      unmatched.remove(FileNames.name(program));
      unmatched.remove(FileNames.withoutExtension(FileNames.name(program)));
      if (FileNames.hasExtension(program, ".viva")) {
        warnings.add(program, "not run: VIVA validators are not supported");
      } else {
        validators.add(ProgramSource.at(program));
      }
    }
    unmatched.forEach(
        name -> warnings.add(home, "has no validator " + name + ", so its arguments are ignored"));
    return List.copyOf(validators);
  }

  /** The folder is itself the program, but drafts put the program's own folder inside it. */
  private Path unwrapped(Path program) throws IOException, PackageException {
    List<Path> parts = lister.programs(program);
    if (!parts.stream().allMatch(Files::isDirectory)) {
      return program;
    }
    if (parts.size() > 1) {
      throw new PackageException(program, "several output validators are not supported");
    }
    return parts.get(0);
  }
}
