package casestream.packages.icpc;

import casestream.packages.files.Warnings;
import casestream.packages.model.Glob;
import casestream.packages.model.MessageRule;
import casestream.packages.model.PackageException;
import casestream.packages.model.PartialRule;
import casestream.packages.model.Rule;
import casestream.packages.model.ScoreRule;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestCase;
import casestream.packages.model.VerdictRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the rules that a folder's name or an entry of {@code submissions.yaml} stands for. */
record RuleReader(
    FormatVersion version, List<TestCase> tests, Optional<Scoring> scoring, Warnings warnings) {

  private static final List<String> VERDICTS = List.of("AC", "WA", "TLE", "RTE");
  private static final Set<String> RULE_KEYS =
      Set.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final Set<String> PROGRAM_KEYS =
      Set.of("language", "entrypoint", "authors", "model_solution");

  /** What a folder of {@code submissions/} requires of the verdicts by its name alone. */
  Optional<VerdictRule> impliedBy(String folder) {
    boolean legacy = version == FormatVersion.LEGACY;
    String any = String.join(" ", VERDICTS);
    return switch (folder) {
      case "accepted" -> implied(folder, "AC", any, true);
      case "wrong_answer" -> implied(folder, "AC WA", "WA", !legacy);
      case "time_limit_exceeded" -> implied(folder, legacy ? "AC WA TLE" : "AC TLE", "TLE", true);
      case "run_time_error" -> implied(folder, legacy ? any : "AC RTE", "RTE", !legacy);
      case "rejected" -> legacy ? Optional.empty() : implied(folder, any, "WA TLE RTE", true);
      case "brute_force" ->
          legacy ? Optional.empty() : implied(folder, "AC TLE RTE", "TLE RTE", true);
      default -> Optional.empty();
    };
  }

  private static Optional<VerdictRule> implied(
      String folder, String permitted, String required, boolean boundsTime) {
    return Optional.of(
        new VerdictRule(
            folder + "/",
            VerdictRule.ALL_TESTS,
            expanded(List.of(permitted.split(" "))),
            expanded(List.of(required.split(" "))),
            boundsTime));
  }

  /** Only the legacy format defines this folder, but later packages keep it. */
  Optional<Rule> partialRuleOf(String folder) {
    return scoring
        .filter(any -> folder.equals("partially_accepted"))
        .map(points -> new PartialRule(folder + "/", points.best()));
  }

  /** The rules of an entry. Every key that means nothing else is a pattern of tests. */
  List<Rule> read(String pattern, YamlMap entry, Optional<VerdictRule> defaults)
      throws PackageException {
    List<Rule> rules =
        rules("submissions.yaml (" + pattern + ")", entry, Optional.empty(), defaults);
    for (String key : entry.keys()) {
      if (RULE_KEYS.contains(key) || PROGRAM_KEYS.contains(key)) {
        continue;
      }
      if (!entry.hasSection(key)) {
        throw entry.fault("unknown key " + key + " under " + pattern);
      }
      Glob scope = Glob.parse(key, entry.file());
      if (tests.stream().map(TestCase::name).noneMatch(scope::matches)) {
        warnings.add(entry.file(), "the pattern " + key + " under " + pattern + " matches no test");
      }
      YamlMap group = entry.section(key);
      warnings.addUnknownKeys(entry.file(), group.keys(), RULE_KEYS);
      String origin = "submissions.yaml (%s, on %s)".formatted(pattern, key);
      rules.addAll(rules(origin, group, Optional.of(scope), Optional.empty()));
    }
    return rules;
  }

  private List<Rule> rules(
      String origin, YamlMap entry, Optional<Glob> scope, Optional<VerdictRule> defaults)
      throws PackageException {
    Predicate<String> inScope = scope.isEmpty() ? VerdictRule.ALL_TESTS : scope.get()::matches;
    String use =
        entry.choice("use_for_time_limit", "true", "false", "lower", "upper").orElse("true");
    List<Rule> rules = new ArrayList<>();
    if (entry.has("permitted") || entry.has("required") || defaults.isPresent()) {
      rules.add(
          new VerdictRule(
              origin,
              inScope,
              verdicts(entry, "permitted", defaults.map(VerdictRule::permitted)),
              verdicts(entry, "required", defaults.map(VerdictRule::required)),
              !use.equals("false")));
    }
    if (use.equals("lower")) {
      List<String> inTime = expanded(List.of("AC", "WA", "RTE"));
      rules.add(new VerdictRule(origin, inScope, inTime, VerdictRule.ANY, true));
    } else if (use.equals("upper")) {
      rules.add(new VerdictRule(origin, inScope, VerdictRule.ANY, List.of("TLE"), true));
    }
    entry
        .text("message")
        .filter(phrase -> !phrase.isEmpty())
        .ifPresent(phrase -> rules.add(new MessageRule(origin, inScope, phrase)));
    if (entry.has("score")) {
      rules.add(scoreRule(origin, entry, scope));
    }
    return rules;
  }

  private Rule scoreRule(String origin, YamlMap entry, Optional<Glob> scope)
      throws PackageException {
    if (scoring.isEmpty()) {
      throw entry.fault("the key score needs type: scoring");
    }
    List<Double> range = entry.numbers("score");
    if (range.isEmpty() || range.size() > 2 || range.get(0) > range.get(range.size() - 1)) {
      throw entry.fault("expected a number for score, or the least and the greatest");
    }
    if (scope.isPresent()
        && Stream.concat(Stream.of("secret"), scoring.get().groups().stream())
            .noneMatch(scope.get()::matchesItself)) {
      throw entry.fault(origin + " has a score, but names no group that gets one");
    }
    return new ScoreRule(origin, scope, range.get(0), range.get(range.size() - 1));
  }

  private static List<String> verdicts(YamlMap entry, String key, Optional<List<String>> defaults)
      throws PackageException {
    if (!entry.has(key)) {
      return defaults.orElse(VerdictRule.ANY);
    }
    List<String> verdicts = entry.words(key);
    if (verdicts.isEmpty() || !VERDICTS.containsAll(verdicts)) {
      throw entry.fault("expected AC, WA, TLE or RTE for " + key + ", but found " + verdicts);
    }
    return expanded(verdicts);
  }

  /** The format counts MLE and OLE as RTE. */
  private static List<String> expanded(List<String> verdicts) {
    return VerdictRule.ANY.stream()
        .filter(verdict -> verdicts.contains(VERDICTS.contains(verdict) ? verdict : "RTE"))
        .toList();
  }
}
