package casestream.packages.icpc;

import casestream.packages.files.Warnings;
import casestream.packages.model.Glob;
import casestream.packages.model.PackageException;
import casestream.packages.model.Requirement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules of {@code submissions.yaml}, on top of those that come with a folder's name. */
final class SubmissionRules {
  private static final Set<String> UNCHECKED = Set.of("message", "score", "use_for_time_limit");
  private static final Set<String> KEYS =
      Set.of("permitted", "required", "language", "entrypoint", "authors", "model_solution");

  /** The languages that a file's extension tells apart, so that naming one changes nothing. */
  private static final Set<String> EVIDENT_LANGUAGES =
      Set.of("c", "cpp", "java", "python3", "rust");

  private record Rule(String key, Glob submissions, YamlMap settings) {}

  private final FormatVersion version;
  private final Warnings warnings;
  private final List<Rule> rules = new ArrayList<>();

  private SubmissionRules(FormatVersion version, Warnings warnings) {
    this.version = version;
    this.warnings = warnings;
  }

  static SubmissionRules read(Path file, FormatVersion version, Warnings warnings)
      throws IOException, PackageException {
    SubmissionRules result = new SubmissionRules(version, warnings);
    if (version != FormatVersion.LEGACY) {
      YamlMap all = YamlMap.read(file);
      for (String key : all.keys()) {
        result.rules.add(new Rule(key, Glob.parse(key, file), all.section(key)));
      }
    } else if (Files.exists(file)) {
      warnings.add(file, "ignored, because the legacy format has no such file");
    }
    return result;
  }

  /** Empty if nothing is expected. A rule under the folder's bare name replaces its defaults. */
  List<Requirement> requirements(String folder, String submission) throws PackageException {
    Requirement ofFolder = impliedBy(folder).orElse(Requirement.NONE);
    List<Requirement> requirements = new ArrayList<>();
    for (Rule rule : matching(submission)) {
      if (rule.key().equals(folder)) {
        ofFolder = requirement(rule.settings(), Optional.empty(), ofFolder);
      } else {
        requirements.add(requirement(rule.settings(), Optional.empty(), Requirement.NONE));
      }
      requirements.addAll(onGroups(rule.settings()));
    }
    requirements.add(ofFolder);
    requirements.removeIf(Requirement.NONE::equals);
    return requirements;
  }

  /** What a folder of {@code submissions/} requires by its name alone. */
  private Optional<Requirement> impliedBy(String folder) {
    boolean legacy = version == FormatVersion.LEGACY;
    return switch (folder) {
      case "accepted" -> onAllTests("AC", "AC WA TLE RTE");
      case "wrong_answer" -> onAllTests("AC WA", "WA");
      case "time_limit_exceeded" -> onAllTests(legacy ? "AC WA TLE" : "AC TLE", "TLE");
      case "run_time_error" -> onAllTests(legacy ? "AC WA TLE RTE" : "AC RTE", "RTE");
      case "rejected" -> legacy ? Optional.empty() : onAllTests("AC WA TLE RTE", "WA TLE RTE");
      case "brute_force" -> legacy ? Optional.empty() : onAllTests("AC TLE RTE", "TLE RTE");
      default -> Optional.empty();
    };
  }

  private static Optional<Requirement> onAllTests(String permitted, String required) {
    return Optional.of(
        new Requirement(
            Optional.empty(), Set.of(permitted.split(" ")), Set.of(required.split(" "))));
  }

  /** Why the submission cannot be built from its files alone; empty if it can. */
  Optional<String> obstacle(String submission) throws PackageException {
    for (Rule rule : matching(submission)) {
      if (rule.settings().has("entrypoint")) {
        return Optional.of("an entrypoint in submissions.yaml is not supported");
      }
      Optional<String> language = rule.settings().text("language");
      if (language.isPresent() && !EVIDENT_LANGUAGES.contains(language.get())) {
        return Optional.of("the language " + language.get() + " is not supported");
      }
    }
    return Optional.empty();
  }

  private List<Rule> matching(String submission) {
    return rules.stream().filter(rule -> rule.submissions().matches(submission)).toList();
  }

  /** Every key that means nothing else is a pattern of tests. */
  private List<Requirement> onGroups(YamlMap rule) throws PackageException {
    List<Requirement> requirements = new ArrayList<>();
    for (String key : rule.keys()) {
      if (!KEYS.contains(key) && !UNCHECKED.contains(key)) {
        Optional<Glob> tests = Optional.of(Glob.parse(key, rule.file()));
        requirements.add(requirement(rule.section(key), tests, Requirement.NONE));
      }
    }
    return requirements;
  }

  private Requirement requirement(YamlMap rule, Optional<Glob> scope, Requirement defaults)
      throws PackageException {
    for (String key : rule.keys()) {
      if (UNCHECKED.contains(key)) {
        warnings.add(rule.file(), "the key " + key + " is not supported, and ignored");
      }
    }
    return new Requirement(
        scope,
        verdicts(rule, "permitted", defaults.permitted()),
        verdicts(rule, "required", defaults.required()));
  }

  private static Set<String> verdicts(YamlMap rule, String key, Set<String> otherwise)
      throws PackageException {
    Set<String> verdicts = rule.has(key) ? Set.copyOf(rule.words(key)) : otherwise;
    if (!Requirement.VERDICTS.containsAll(verdicts)) {
      throw rule.fault("expected AC, WA, TLE or RTE for " + key + ", but found " + rule.words(key));
    }
    return verdicts;
  }
}
