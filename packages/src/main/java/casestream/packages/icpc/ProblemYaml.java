package casestream.packages.icpc;

import casestream.packages.model.PackageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What {@code problem.yaml} says the problem is.
 *
 * @param traits the words of its {@code type} and, in the legacy format, of its {@code validation}
 * @param constants by {@code name}, {@code name.value} and {@code name.variant}
 */
record ProblemYaml(
    YamlMap settings, FormatVersion version, Set<String> traits, Map<String, String> constants) {

  private static final Set<String> TRAITS =
      Set.of("pass-fail", "scoring", "interactive", "multi-pass", "default", "custom", "score");

  static ProblemYaml read(Path file) throws IOException, PackageException {
    YamlMap settings = YamlMap.read(file, Map.of());
    return new ProblemYaml(
        settings, FormatVersion.of(settings), traits(settings), constants(settings));
  }

  private static Set<String> traits(YamlMap settings) throws PackageException {
    Set<String> traits = new LinkedHashSet<>(settings.words("type"));
    traits.addAll(settings.words("validation"));
    for (String trait : traits) {
      if (trait.equals("submit-answer")) {
        throw settings.fault("submit-answer problems are not supported");
      }
      if (!TRAITS.contains(trait)) {
        throw settings.fault("unknown type or validation " + trait);
      }
    }
    if (traits.contains("scoring") && traits.contains("pass-fail")) {
      throw settings.fault("expected the type pass-fail or scoring, but found both");
    }
    if (traits.contains("score") && !traits.contains("scoring")) {
      throw settings.fault("a validator that gives a score needs type: scoring");
    }
    return traits;
  }

  private static Map<String, String> constants(YamlMap settings) throws PackageException {
    YamlMap all = settings.section("constants");
    Map<String, String> constants = new TreeMap<>();
    for (String name : all.keys()) {
      YamlMap variants = all.hasSection(name) ? all.section(name) : all.only(name, "value");
      for (String variant : variants.keys()) {
        constants.put(name + "." + variant, variants.text(variant).orElseThrow());
      }
      constants.put(
          name,
          variants
              .text("value")
              .orElseThrow(() -> all.fault("the constant " + name + " has no value")));
    }
    return constants;
  }

  boolean isScored() {
    return traits.contains("scoring");
  }

  boolean isInteractive() {
    return traits.contains("interactive");
  }

  boolean isMultiPass() {
    return traits.contains("multi-pass");
  }

  YamlMap limits() throws PackageException {
    return settings.section("limits");
  }

  /** Whether a lower score is better. */
  boolean minimises() throws PackageException {
    YamlMap grading = settings.section(settings.has("scoring") ? "scoring" : "grading");
    return grading.choice("objective", "max", "min").filter("min"::equals).isPresent();
  }

  /** Empty if all are allowed. */
  Set<String> languages() throws PackageException {
    List<String> codes = settings.words("languages");
    return codes.contains("all") ? Set.of() : new TreeSet<>(codes);
  }

  Optional<String> name() throws PackageException {
    if (!settings.hasSection("name")) {
      return settings.text("name");
    }
    YamlMap names = settings.section("name");
    return names.text(names.has("en") ? "en" : names.keys().stream().findFirst().orElse("en"));
  }
}
