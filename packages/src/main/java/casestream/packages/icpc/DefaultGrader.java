package casestream.packages.icpc;

import casestream.packages.model.PackageException;
import casestream.packages.model.Score;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Scores by the legacy format's default grader. Every folder is a group, and inherits the settings
 * of the one above it. The score of a group that is rejected is ignored, as the format says.
 */
final class DefaultGrader implements Scoring {
  static final Set<String> KEYS =
      Set.of("on_reject", "grader_flags", "accept_score", "reject_score", "range");

  /** With any of these, a program can be accepted although it fails a test. */
  private static final Set<String> LENIENT =
      Set.of("always_accept", "accept_if_any_accepted", "ignore_sample");

  private static final Set<String> VERDICT_MODES =
      Set.of("worst_error", "no_errors", "first_error", "always_accept");
  private static final Set<String> SCORE_MODES = Set.of("sum", "avg", "min", "max");

  private final TestGroup data;
  private final boolean minimises;
  private final Map<String, Settings> settings = new HashMap<>();

  /** Those in force for one group. */
  private record Settings(
      boolean stopsAtRejection,
      List<String> flags,
      double acceptScore,
      double rejectScore,
      List<Double> range) {

    static final Settings DEFAULT =
        new Settings(
            true, List.of(), 1, 0, List.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));

    /** Of conflicting modes, the last applies. */
    String mode(Set<String> modes, String otherwise) {
      return flags.stream().filter(modes::contains).reduce(otherwise, (first, last) -> last);
    }
  }

  /** The result of a test or a group. */
  private record Grade(boolean accepted, double points) {}

  DefaultGrader(TestGroup data, boolean minimises) throws PackageException {
    this.data = data;
    this.minimises = minimises;
    read(data, Settings.DEFAULT);
  }

  /** One of its keys that the package sets, with that key's file. */
  static Optional<String> keySetIn(TestGroup data) {
    return data.withAllBelow()
        .map(TestGroup::settings)
        .flatMap(
            own -> own.keys().stream().filter(KEYS::contains).map(key -> key + " in " + own.file()))
        .findFirst();
  }

  /** A problem without scores is judged on every test, so it cannot have a lenient grader. */
  static void requireStrict(TestGroup data) throws PackageException {
    for (TestGroup group : data.withAllBelow().toList()) {
      for (String flag : group.settings().words("grader_flags")) {
        if (LENIENT.contains(flag)) {
          throw group.settings().fault("the grader flag " + flag + " needs type: scoring");
        }
      }
    }
  }

  private void read(TestGroup group, Settings inherited) throws PackageException {
    YamlMap own = group.settings();
    for (String flag : own.words("grader_flags")) {
      if (Stream.of(LENIENT, VERDICT_MODES, SCORE_MODES).noneMatch(known -> known.contains(flag))) {
        throw own.fault("unknown grader flag " + flag);
      }
    }
    List<Double> range = own.has("range") ? own.numbers("range") : inherited.range;
    if (range.size() != 2 || range.get(0) > range.get(1)) {
      throw own.fault("expected the least and the greatest score for range");
    }
    Settings inForce =
        new Settings(
            own.choice("on_reject", "break", "continue")
                .map("break"::equals)
                .orElse(inherited.stopsAtRejection),
            own.has("grader_flags") ? own.words("grader_flags") : inherited.flags,
            own.number("accept_score").orElse(inherited.acceptScore),
            own.number("reject_score").orElse(inherited.rejectScore),
            range);
    settings.put(group.name(), inForce);
    for (TestGroup subgroup : group.subgroups()) {
      read(subgroup, inForce);
    }
  }

  private Settings settingsOf(TestGroup group) {
    return Objects.requireNonNull(settings.get(group.name()));
  }

  @Override
  public List<String> groups() {
    return data.subgroup("secret").stream()
        .flatMap(secret -> secret.subgroups().stream())
        .map(TestGroup::name)
        .toList();
  }

  @Override
  public OptionalDouble best() {
    return DoubleStream.of(settingsOf(data).range.get(minimises ? 0 : 1))
        .filter(Double::isFinite)
        .findFirst();
  }

  @Override
  public Score score(Map<String, TestOutcome> outcomes) {
    Grading grading = new Grading(outcomes);
    Grade grade = grading.ofGroup(data);
    return new Score(
        grade.points, grade.accepted, grading.byGroup, grading.errors.stream().findFirst());
  }

  /** Grades one submission. */
  private final class Grading {
    private final Map<String, TestOutcome> outcomes;
    private final Map<String, Double> byGroup = new LinkedHashMap<>();
    private final List<String> errors = new ArrayList<>();

    Grading(Map<String, TestOutcome> outcomes) {
      this.outcomes = outcomes;
      // A group that grading does not reach keeps this score.
      data.withAllBelow()
          .forEach(group -> byGroup.put(group.name(), settingsOf(group).rejectScore));
    }

    Grade ofGroup(TestGroup group) {
      Settings rules = settingsOf(group);
      List<Grade> parts = partsOf(group, rules);
      boolean accepted =
          parts.stream().allMatch(Grade::accepted)
              || rules.mode(VERDICT_MODES, "").equals("always_accept")
              || (rules.flags.contains("accept_if_any_accepted")
                  && parts.stream().anyMatch(Grade::accepted));
      double points = accepted ? aggregate(parts, rules) : rules.rejectScore;
      if (accepted
          && (Score.exceeds(rules.range.get(0), points)
              || Score.exceeds(points, rules.range.get(1)))) {
        errors.add(
            "the score %s of data/%s is outside its range"
                .formatted(Score.format(points), group.name()));
      }
      byGroup.put(group.name(), points);
      return new Grade(accepted, points);
    }

    private List<Grade> partsOf(TestGroup group, Settings rules) {
      boolean skipsSample = group.name().isEmpty() && rules.flags.contains("ignore_sample");
      List<Grade> parts = new ArrayList<>();
      for (int next = 0; next < group.tests().size(); ) {
        String test = group.tests().get(next);
        Optional<TestGroup> subgroup = group.subgroupOf(test);
        next += subgroup.map(one -> one.tests().size()).orElse(1);
        Grade part = subgroup.map(this::ofGroup).orElseGet(() -> ofTest(test, rules));
        if (!(skipsSample && test.startsWith("sample/"))) {
          parts.add(part);
          if (!part.accepted && rules.stopsAtRejection) {
            break;
          }
        }
      }
      return parts;
    }

    private Grade ofTest(String test, Settings rules) {
      TestOutcome outcome = Objects.requireNonNull(outcomes.get(test));
      if (outcome.share().isPresent()) {
        errors.add("the legacy grader knows no score_multiplier.txt, which " + test + " has");
      }
      return outcome.isAccepted()
          ? new Grade(true, outcome.score().orElse(rules.acceptScore))
          : new Grade(false, rules.rejectScore);
    }

    private double aggregate(List<Grade> parts, Settings rules) {
      DoubleStream points = parts.stream().mapToDouble(Grade::points);
      return switch (rules.mode(SCORE_MODES, "sum")) {
        case "avg" -> points.average().orElse(0);
        case "min" -> points.min().orElse(0);
        case "max" -> points.max().orElse(0);
        default -> points.sum();
      };
    }
  }
}
