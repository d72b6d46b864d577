package casestream.packages.icpc;

import casestream.packages.model.Glob;
import casestream.packages.model.PackageException;
import casestream.packages.model.ProgramSource;
import casestream.packages.model.Rule;
import casestream.packages.model.ScoreRule;
import casestream.packages.model.VerdictRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Applies the entries of {@code submissions.yaml} to the submissions that they match. */
record SubmissionsYaml(YamlMap entries, RuleReader reader) {

  /**
   * The rules of a submission; empty if it has none, and no entry names its folder. An entry under
   * the folder's bare name replaces the folder's defaults, and any other adds to them.
   */
  Optional<List<Rule>> rules(String folder, String submission) throws PackageException {
    List<String> patterns = matching(submission);
    Optional<VerdictRule> implied = reader.impliedBy(folder);
    List<Rule> rules = new ArrayList<>();
    if (!patterns.contains(folder)) {
      implied.ifPresent(rules::add);
    }
    for (String pattern : patterns) {
      rules.addAll(
          reader.read(
              pattern,
              entries.section(pattern),
              pattern.equals(folder) ? implied : Optional.empty()));
    }
    if (!redefines(folder) && rules.stream().noneMatch(ScoreRule.class::isInstance)) {
      reader.partialRuleOf(folder).ifPresent(rules::add);
    }
    boolean isNamed =
        patterns.stream().anyMatch(pattern -> (pattern + "/").startsWith(folder + "/"));
    return rules.isEmpty() && !isNamed ? Optional.empty() : Optional.of(rules);
  }

  /** Whether a folder's name no longer stands for its usual verdict. */
  boolean redefines(String folder) throws PackageException {
    YamlMap own = entries.section(folder);
    return own.has(folder.equals("accepted") ? "permitted" : "required");
  }

  ProgramSource source(String submission, Path path) throws PackageException {
    return new ProgramSource(
        path, setting(submission, "language"), setting(submission, "entrypoint"));
  }

  private Optional<String> setting(String submission, String key) throws PackageException {
    Set<String> values = new LinkedHashSet<>();
    for (String pattern : matching(submission)) {
      entries.section(pattern).text(key).ifPresent(values::add);
    }
    if (values.size() > 1) {
      throw entries.fault(
          "%s has more than one %s: %s".formatted(submission, key, String.join(", ", values)));
    }
    return values.stream().findFirst();
  }

  List<String> patternsMatchingNone(List<String> submissions) throws PackageException {
    List<String> idle = new ArrayList<>();
    for (String pattern : entries.keys()) {
      if (submissions.stream().noneMatch(Glob.parse(pattern, entries.file())::matches)) {
        idle.add(pattern);
      }
    }
    return idle;
  }

  private List<String> matching(String submission) throws PackageException {
    List<String> patterns = new ArrayList<>();
    for (String pattern : entries.keys()) {
      if (Glob.parse(pattern, entries.file()).matches(submission)) {
        patterns.add(pattern);
      }
    }
    return patterns;
  }
}
