package casestream.packages.icpc;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Refuses a problem that would be misjudged, and warns of the parts that are merely left out. */
record UnsupportedFeatures(
    Path folder, ProblemYaml problem, FolderLister lister, Warnings warnings) {

  private static final Set<String> PROBLEM_KEYS =
      Set.of(
          "problem_format_version",
          "type",
          "name",
          "uuid",
          "version",
          "author",
          "credits",
          "source",
          "source_url",
          "license",
          "rights_owner",
          "embargo_until",
          "limits",
          "keywords",
          "validation",
          "validator_flags",
          "grading",
          "scoring",
          "languages",
          "allow_file_writing",
          "constants");

  private static final Set<String> LIMIT_KEYS =
      Set.of(
          "time_limit",
          "time_resolution",
          "time_multiplier",
          "time_multipliers",
          "time_safety_margin",
          "memory",
          "output",
          "code",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");

  private static final Set<String> PROGRAM_FOLDERS =
      Set.of(
          "submissions",
          "input_validators",
          "input_format_validators",
          "answer_validators",
          "output_validator",
          "output_validators",
          "static_validator");

  /** What every compiler is given. */
  private static final int COMPILER_SECONDS = 120;

  private static final int COMPILER_MIB = 4096;

  void check() throws IOException, PackageException {
    checkKeysBelongToVersion();
    Path staticValidator = FolderTree.child(folder, "static_validator");
    if (!lister.files(staticValidator).isEmpty()) {
      throw new PackageException(staticValidator, "static validators are not supported");
    }
    warnOfKeys();
    warnOfMisnamedParts();
    Path answerValidators = FolderTree.child(folder, "answer_validators");
    if (!lister.entries(answerValidators).isEmpty()) {
      warnings.add(answerValidators, "answer validators are not run");
    }
  }

  /** A package may hold any other file, so only names that suggest a part of it are reported. */
  private void warnOfMisnamedParts() throws IOException, PackageException {
    for (Path entry : FolderTree.visibleFolders(folder)) {
      String name = FileNames.lowerCaseName(entry);
      if (name.matches(".*(validat|submission|checker|interactor).*")
          && !PROGRAM_FOLDERS.contains(name)) {
        warnings.add(entry, "not used: the format has no folder of that name");
      }
    }
    for (String name : List.of("submissions.yaml", "problem.yml", "submissions/submissions.yml")) {
      if (Files.exists(folder.resolve(name))) {
        warnings.add(folder.resolve(name), "not used: the format has no such file");
      }
    }
  }

  private void checkKeysBelongToVersion() throws PackageException {
    if (problem.version() == FormatVersion.LEGACY) {
      problem.limits().refuse("time_multipliers", "needs problem_format_version: 2025-09");
    } else {
      String cause = "belongs to the legacy format, but problem_format_version names a later one";
      problem.settings().refuse("validation", cause);
      problem.settings().refuse("validator_flags", cause);
      problem.limits().refuse("time_multiplier", cause);
      problem.limits().refuse("time_safety_margin", cause);
    }
  }

  private void warnOfKeys() throws PackageException {
    Path file = problem.settings().file();
    YamlMap limits = problem.limits();
    if (!Files.exists(file)) {
      warnings.add(file, "missing, so the legacy format's defaults apply");
    }
    warnings.addUnknownKeys(file, problem.settings().keys(), PROBLEM_KEYS);
    warnings.addUnknownKeys(file, limits.keys(), LIMIT_KEYS);
    warnings.addUnknownKeys(
        file,
        limits.section("time_multipliers").keys(),
        Set.of("ac_to_time_limit", "time_limit_to_tle"));
    for (String key : List.of("scoring", "grading")) {
      warnings.addUnknownKeys(
          file,
          problem.settings().section(key).keys(),
          Set.of("objective", "show_test_data_groups"));
    }
    if (problem.settings().text("allow_file_writing").orElse("").matches("(?i)false|no|off")) {
      warnings.add(
          file, "allow_file_writing is not enforced: a submission may write in its folder");
    }
    if (limits.positiveInt("compilation_time").orElse(0) > COMPILER_SECONDS) {
      warnings.add(file, "compilation_time is not met: a compiler gets " + COMPILER_SECONDS + " s");
    }
    if (limits.positiveInt("compilation_memory").orElse(0) > COMPILER_MIB) {
      warnings.add(file, "compilation_memory is not met: a compiler gets " + COMPILER_MIB + " MiB");
    }
    if (limits.has("validation_passes") && !problem.isMultiPass()) {
      warnings.add(file, "validation_passes is ignored, because the type is not multi-pass");
    }
  }
}
