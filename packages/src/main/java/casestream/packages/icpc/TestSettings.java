package casestream.packages.icpc;

import casestream.packages.files.Warnings;
import casestream.packages.model.PackageException;
import casestream.packages.model.TestArgs;
import casestream.packages.model.ValidatorArgs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the arguments that the settings of a group or a test give to programs. */
final class TestSettings {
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
          "full_feedback",
          "hint",
          "description",
          "grading");

  private TestSettings() {}

  /** Refuses the keys that would be misjudged, and warns of unknown ones. */
  static void checkKeys(YamlMap settings, boolean isScored, Warnings warnings)
      throws PackageException {
    if (settings.has("static_validation_score")) {
      throw settings.fault("static validators are not supported");
    }
    if (settings.choice("grading", "default", "custom").filter("custom"::equals).isPresent()) {
      throw settings.fault("custom graders are not supported");
    }
    for (String key : List.of("accept_score", "reject_score", "range")) {
      if (!isScored && settings.has(key)) {
        warnings.add(
            settings.file(), "the key " + key + " is ignored, because the type is not scoring");
      }
    }
    if (settings.has("scoring")) {
      warnings.addUnknownKeys(
          settings.file(),
          settings.section("scoring").keys(),
          Set.of("score", "aggregation", "require_pass"));
    }
    Set<String> known = new HashSet<>(KEYS);
    known.addAll(DefaultGrader.KEYS);
    known.addAll(GroupAggregation.KEYS);
    warnings.addUnknownKeys(settings.file(), settings.keys(), known);
  }

  /** Each list of arguments is inherited whole, unless it is set again. */
  static TestArgs override(TestArgs inherited, YamlMap settings) throws PackageException {
    String output = spelling(settings, "output_validator");
    String input = spelling(settings, "input_validator");
    return new TestArgs(
        settings.has("args") ? settings.words("args") : inherited.program(),
        settings.has(output) ? compareArgs(settings, output) : inherited.compare(),
        settings.has(input) ? validatorArgs(settings, input) : inherited.validators());
  }

  /** The problem's own flags precede those of a group or a test. */
  static TestArgs withFlagsOf(ProblemYaml problem, TestArgs args) throws PackageException {
    List<String> compare = new ArrayList<>(problem.settings().words("validator_flags"));
    compare.addAll(args.compare());
    return new TestArgs(args.program(), List.copyOf(compare), args.validators());
  }

  /** A validator's name is of no use here, as there is only one output validator. */
  private static List<String> compareArgs(YamlMap settings, String key) throws PackageException {
    if (!settings.hasSection(key)) {
      return settings.words(key);
    }
    YamlMap map = settings.section(key);
    if (!Set.of("name", "flags").containsAll(map.keys())) {
      throw map.fault("expected the output validator's arguments, or its name and flags");
    }
    return map.words("flags");
  }

  private static ValidatorArgs validatorArgs(YamlMap settings, String key) throws PackageException {
    if (!settings.hasSection(key)) {
      return new ValidatorArgs(settings.words(key), Map.of());
    }
    YamlMap map = settings.section(key);
    if (map.keys().equals(Set.of("name", "flags"))) {
      return new ValidatorArgs(
          List.of(), Map.of(map.text("name").orElseThrow(), map.words("flags")));
    }
    Map<String, List<String>> byName = new HashMap<>();
    for (String name : map.keys()) {
      byName.put(name, map.words(name));
    }
    return new ValidatorArgs(List.of(), byName);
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
}
