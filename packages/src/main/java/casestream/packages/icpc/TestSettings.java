package casestream.packages.icpc;

import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import java.util.List;
import java.util.Set;

/**
 * The arguments in force for a group or a test. Each is inherited whole, unless it is set again.
 */
record TestSettings(List<String> compareArgs, ValidatorArgs validatorArgs) {
  static final TestSettings DEFAULT = new TestSettings(List.of(), ValidatorArgs.NONE);

  private static final Set<String> KEYS =
      Set.of(
          "args",
          "input_validator_args",
          "input_validator_flags",
          "output_validator_args",
          "output_validator_flags",
          "input_visualizer_args",
          "output_visualizer_args",
          "static_validator_args",
          "static_validation_score",
          "full_feedback",
          "hint",
          "description",
          "on_reject",
          "grading",
          "grader_flags",
          "accept_score",
          "reject_score",
          "range",
          "max_score",
          "score_aggregation",
          "require_pass");

  /** With any of these, a program can be accepted although it fails a test. */
  private static final Set<String> LENIENT_GRADING =
      Set.of("always_accept", "accept_if_any_accepted", "ignore_sample");

  TestSettings overriddenBy(YamlMap settings, Warnings warnings) throws PackageException {
    refuseUnsupported(settings);
    warnings.addUnknownKeys(settings.file(), settings.keys(), KEYS);
    String output = spelling(settings, "output_validator");
    String input = spelling(settings, "input_validator");
    List<String> compare = compareArgs;
    if (settings.has(output)) {
      compare =
          settings.hasSection(output)
              ? namedFlags(settings.section(output))
              : settings.words(output);
    }
    return new TestSettings(
        compare, settings.has(input) ? ValidatorArgs.read(settings, input) : validatorArgs);
  }

  /** The name is of no use, as there is only one output validator. */
  private static List<String> namedFlags(YamlMap map) throws PackageException {
    if (!Set.of("name", "flags").containsAll(map.keys())) {
      throw map.fault("expected the output validator's arguments, or its name and flags");
    }
    return map.words("flags");
  }

  /** The keys were renamed while 2025-09 was a draft, so packages with its label use either. */
  private static String spelling(YamlMap settings, String validator) throws PackageException {
    String current = validator + "_args";
    String legacy = validator + "_flags";
    if (settings.has(current) && settings.has(legacy)) {
      throw settings.fault("expected " + current + " or " + legacy + ", but found both");
    }
    return settings.has(current) ? current : legacy;
  }

  private static void refuseUnsupported(YamlMap settings) throws PackageException {
    if (!settings.words("args").isEmpty()) {
      throw settings.fault("args for the submission are not supported");
    }
    if (settings.has("static_validation_score")) {
      throw settings.fault("static validators are not supported");
    }
    if (settings.words("grading").contains("custom")) {
      throw settings.fault("custom graders are not supported");
    }
    for (String flag : settings.words("grader_flags")) {
      if (LENIENT_GRADING.contains(flag)) {
        throw settings.fault("the grader flag " + flag + " is not supported");
      }
    }
  }
}
