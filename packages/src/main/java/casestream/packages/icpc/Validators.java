package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.InputValidator;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a package's output validator and input validators. */
record Validators(Path folder, FolderLister lister, Warnings warnings) {
  /** Drafts of 2025-09 still used the legacy folder, so both are searched under either version. */
  Optional<Path> checker(YamlMap problem, FormatVersion version)
      throws IOException, PackageException {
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
    boolean legacy = version == FormatVersion.LEGACY;
    boolean declared =
        legacy ? problem.words("validation").contains("custom") : Files.exists(currentFolder);
    if (declared && found.isEmpty()) {
      throw new PackageException(
          legacy ? legacyFolder : currentFolder,
          "the package declares a custom output validator, but it is missing");
    }
    if (legacy && !declared && !found.isEmpty()) {
      throw problem.fault(
          "expected validation: custom, because there is an output validator, " + found.get(0));
    }
    return found.stream().findFirst();
  }

  List<InputValidator> inputValidators(Map<String, ValidatorArgs> argsByTestName)
      throws IOException, PackageException {
    List<Path> programs =
        new ArrayList<>(lister.programs(FolderTree.child(folder, "input_validators")));
    programs.addAll(lister.programs(FolderTree.child(folder, "input_format_validators")));
    List<InputValidator> validators = new ArrayList<>();
    for (Path program : programs) {
      String name = FileNames.name(program);
      if (name.endsWith(".ctd") || name.endsWith(".viva")) {
        warnings.add(program, "not run: Checktestdata and VIVA validators are not supported");
      } else {
        validators.add(
            new InputValidator(
                name,
                program,
                test -> argsByTestName.getOrDefault(test.name(), ValidatorArgs.NONE).of(name)));
      }
    }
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
