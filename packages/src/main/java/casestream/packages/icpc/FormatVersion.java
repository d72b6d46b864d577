package casestream.packages.icpc;

import casestream.packages.model.PackageException;

/** The versions of the ICPC problem package format. */
enum FormatVersion {
  LEGACY,
  V2025_09;

  static FormatVersion of(YamlMap problem) throws PackageException {
    String label = problem.text("problem_format_version").orElse("legacy");
    return switch (label) {
      case "legacy", "legacy-icpc" -> LEGACY;
      case "2025-09", "2025-09-draft", "2023-07", "2023-07-draft" -> V2025_09;
      default ->
          throw problem.fault(
              "unknown problem_format_version " + label + "; legacy and 2025-09 are supported");
    };
  }
}
