package casestream.packages.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casestream.packages.files.FileNames;
import casestream.packages.files.FolderLister;
import casestream.packages.files.FolderTree;
import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Refuses a problem that would be misjudged, and warns of the parts that are merely left out. */
record UnsupportedFeatures(Path folder, YamlMap problem, FolderLister lister, Warnings warnings) {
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
  private static final List<String> PROGRAM_FOLDERS =
      List.of("submissions", "input_validators", "output_validator", "output_validators");

  void check(FormatVersion version) throws IOException, PackageException {
    checkKeysBelongTo(version);
    checkType();
    refuseFolder("include", "code that is included in submissions is not supported");
    refuseFolder("static_validator", "static validators are not supported");
    checkConstantsAreUnused();
    warnOfOmissions();
  }

  private void checkKeysBelongTo(FormatVersion version) throws PackageException {
    YamlMap limits = problem.section("limits");
    if (version == FormatVersion.LEGACY) {
      refuseKey(limits, "time_multipliers", "needs problem_format_version: 2025-09");
    } else {
      String cause = "belongs to the legacy format, but problem_format_version names a later one";
      refuseKey(problem, "validation", cause);
      refuseKey(problem, "validator_flags", cause);
      refuseKey(limits, "time_multiplier", cause);
    }
  }

  private void checkType() throws PackageException {
    List<String> traits = new ArrayList<>(problem.words("type"));
    traits.addAll(problem.words("validation"));
    for (String trait : traits) {
      switch (trait) {
        case "pass-fail", "default", "custom" -> {}
        case "scoring", "score" -> throw problem.fault("scored problems are not supported");
        case "interactive", "multi-pass", "submit-answer" ->
            throw problem.fault(trait + " problems are not supported");
        default -> throw problem.fault("unknown type or validation " + trait);
      }
    }
  }

  /** Constants in the statement alone do no harm. */
  private void checkConstantsAreUnused() throws IOException, PackageException {
    Set<String> names = problem.section("constants").keys();
    if (names.isEmpty()) {
      return;
    }
    List<Path> files = new ArrayList<>(lister.files(FolderTree.child(folder, "data")));
    files.removeIf(file -> !FileNames.hasExtension(file, ".yaml"));
    for (String programs : PROGRAM_FOLDERS) {
      files.addAll(lister.files(FolderTree.child(folder, programs)));
    }
    for (Path file : files) {
      String text = Files.readString(file, ISO_8859_1);
      for (String name : names) {
        if (text.contains("{{" + name + "}}") || text.contains("{{" + name + ".")) {
          throw new PackageException(
              file, "uses the constant " + name + "; constants are not supported");
        }
      }
    }
  }

  private void warnOfOmissions() throws IOException, PackageException {
    if (!Files.exists(problem.file())) {
      warnings.add(problem.file(), "missing, so the legacy format's defaults apply");
    }
    warnings.addUnknownKeys(problem.file(), problem.keys(), PROBLEM_KEYS);
    warnings.addUnknownKeys(problem.file(), problem.section("limits").keys(), LIMIT_KEYS);
    if (problem.section("limits").has("code")) {
      warnings.add(problem.file(), "the limit on code size is not enforced");
    }
    if (problem.has("languages") && !problem.words("languages").equals(List.of("all"))) {
      warnings.add(problem.file(), "the list of languages is not enforced");
    }
    Path answerValidators = folder.resolve("answer_validators");
    if (!lister.entries(answerValidators).isEmpty()) {
      warnings.add(answerValidators, "answer validators are not run");
    }
    Path domjudge = folder.resolve("domjudge-problem.ini");
    if (Files.exists(domjudge)) {
      warnings.add(domjudge, "not read; state a time limit in .timelimit instead");
    }
  }

  private void refuseFolder(String name, String cause) throws IOException, PackageException {
    if (!lister.files(folder.resolve(name)).isEmpty()) {
      throw new PackageException(folder.resolve(name), cause);
    }
  }

  private static void refuseKey(YamlMap settings, String key, String cause)
      throws PackageException {
    if (settings.has(key)) {
      throw settings.fault("the key " + key + " " + cause);
    }
  }
}
