package casestream.packages.icpc;

import casestream.packages.model.PackageException;
import casestream.packages.model.Score;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestOutcome;
import java.nio.file.Files;
import java.util.ArrayList;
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
 * Scores by the 2025-09 format: {@code secret} and each folder in it that has settings is a group,
 * with a maximum, a way to aggregate, and groups that must be passed first.
 */
final class GroupAggregation implements Scoring {
  /** Drafts kept these settings under {@code scoring}. */
  static final Set<String> KEYS =
      Set.of("max_score", "score_aggregation", "require_pass", "scoring");

  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;
  private static final String PASS_FAIL = "pass-fail";

  private final Map<String, Group> byName = new LinkedHashMap<>();
  private final Group secret;

  /** A group with its settings. Its points come from its {@code subgroups}, or else its tests. */
  private record Group(
      String name,
      double most,
      String aggregation,
      List<Group> required,
      List<Group> subgroups,
      List<String> tests) {

    /** The points of one of its tests. */
    double mostOfTest() {
      return aggregation.equals("sum") ? most / tests.size() : most;
    }
  }

  GroupAggregation(TestGroup data) throws PackageException {
    for (TestGroup unscored :
        Stream.concat(Stream.of(data), data.subgroup("sample").stream()).toList()) {
      refuseKeys(unscored, "belongs in secret/ or one of its groups");
    }
    List<String> samples = data.subgroup("sample").map(TestGroup::tests).orElse(List.of());
    byName.put("sample", new Group("sample", 0, PASS_FAIL, List.of(), List.of(), samples));
    TestGroup folder =
        data.subgroup("secret")
            .orElseThrow(
                () -> data.settings().faultOfFolder("a scored problem needs tests in secret/"));
    secret = read(folder, 100, "sum");
  }

  static void requireUnused(TestGroup data, String cause) throws PackageException {
    for (TestGroup group : data.withAllBelow().toList()) {
      refuseKeys(group, cause);
    }
  }

  private static void refuseKeys(TestGroup group, String cause) throws PackageException {
    for (String key : KEYS) {
      group.settings().refuse(key, cause);
    }
  }

  private Group read(TestGroup folder, double usualMost, String usualAggregation)
      throws PackageException {
    boolean isDraft = folder.settings().has("scoring");
    if (isDraft) {
      for (String key : List.of("max_score", "score_aggregation", "require_pass")) {
        folder.settings().refuse(key, "cannot stand beside the draft's key scoring");
      }
    }
    YamlMap own = isDraft ? folder.settings().section("scoring") : folder.settings();
    double most = maximum(own, isDraft ? "score" : "max_score", usualMost);
    String aggregation =
        own.choice(isDraft ? "aggregation" : "score_aggregation", PASS_FAIL, "sum", "min")
            .orElse(usualAggregation);
    if (most == UNBOUNDED && aggregation.equals(PASS_FAIL)) {
      throw own.fault("a pass-fail group needs a max_score");
    }
    List<Group> required = required(own);
    List<Group> subgroups = new ArrayList<>();
    for (TestGroup subfolder : subgroupsOf(folder)) {
      Group subgroup = read(subfolder, UNBOUNDED, PASS_FAIL);
      if (subgroup.most == UNBOUNDED && most != UNBOUNDED) {
        throw subfolder
            .settings()
            .fault("needs a max_score, because " + folder.name() + " has one");
      }
      subgroups.add(subgroup);
    }
    Group group = new Group(folder.name(), most, aggregation, required, subgroups, folder.tests());
    byName.put(group.name, group);
    return group;
  }

  private static double maximum(YamlMap own, String key, double usual) throws PackageException {
    if (own.text(key).filter("unbounded"::equals).isPresent()) {
      return UNBOUNDED;
    }
    double most = own.number(key).orElse(usual);
    if (most < 0) {
      throw own.fault("expected " + key + " not to be negative");
    }
    return most;
  }

  private List<Group> required(YamlMap own) throws PackageException {
    List<Group> required = new ArrayList<>();
    for (String name : own.words("require_pass")) {
      Group earlier = byName.get(name);
      if (earlier == null) {
        throw own.fault(
            "require_pass names %s, which is not among the earlier groups: %s"
                .formatted(name, String.join(", ", byName.keySet())));
      }
      required.add(earlier);
    }
    return required;
  }

  /** A folder without a file of settings only keeps tests together. */
  private static List<TestGroup> subgroupsOf(TestGroup folder) throws PackageException {
    List<TestGroup> groups = new ArrayList<>();
    for (TestGroup subfolder : folder.subgroups()) {
      Optional<TestGroup> first =
          subfolder.withAllBelow().filter(one -> Files.exists(one.settings().file())).findFirst();
      if (first.isPresent() && !first.get().name().equals(subfolder.name())) {
        throw first.get().settings().fault("a group must lie directly in secret/");
      }
      first.ifPresent(groups::add);
    }
    int grouped = groups.stream().mapToInt(group -> group.tests().size()).sum();
    if (grouped > 0 && grouped < folder.tests().size()) {
      String stray =
          folder.tests().stream()
              .filter(test -> folder.subgroupOf(test).filter(groups::contains).isEmpty())
              .findFirst()
              .orElseThrow();
      throw folder
          .settings()
          .faultOfFolder("has groups, but " + stray + " is in no folder with a test_group.yaml");
    }
    return groups;
  }

  @Override
  public List<String> groups() {
    return secret.subgroups.stream().map(Group::name).toList();
  }

  @Override
  public OptionalDouble best() {
    return secret.most == UNBOUNDED ? OptionalDouble.empty() : OptionalDouble.of(secret.most);
  }

  @Override
  public Score score(Map<String, TestOutcome> outcomes) {
    Tally tally = new Tally(outcomes, new LinkedHashMap<>(), new ArrayList<>());
    double points = tally.ofGroup(secret, true);
    return new Score(points, points > 0, tally.byGroup, tally.errors.stream().findFirst());
  }

  /** Scores one submission. */
  private record Tally(
      Map<String, TestOutcome> outcomes, Map<String, Double> byGroup, List<String> errors) {

    double ofGroup(Group group, boolean parentCounts) {
      boolean counts = parentCounts && group.required.stream().allMatch(this::passes);
      double[] parts =
          group.subgroups.isEmpty()
              ? group.tests.stream().mapToDouble(test -> ofTest(test, group)).toArray()
              : group.subgroups.stream().mapToDouble(one -> ofGroup(one, counts)).toArray();
      double points =
          switch (group.aggregation) {
            case "sum" -> DoubleStream.of(parts).sum();
            case "min" -> DoubleStream.of(parts).min().orElseThrow();
            default -> passes(group) ? group.most : 0;
          };
      if (Score.exceeds(points, group.most)) {
        errors.add(
            "%s gets %s points, which is more than its max_score of %s"
                .formatted(group.name, Score.format(points), Score.format(group.most)));
      }
      byGroup.put(group.name, counts ? points : 0);
      return counts ? points : 0;
    }

    /** The tests of a group whose requirements fail count as rejected. */
    private boolean passes(Group group) {
      return Stream.concat(group.required.stream(), group.subgroups.stream()).allMatch(this::passes)
          && group.tests.stream().allMatch(test -> outcomeOf(test).isAccepted());
    }

    private double ofTest(String test, Group group) {
      TestOutcome outcome = outcomeOf(test);
      Optional<String> error = misuse(outcome, group);
      error.ifPresent(text -> errors.add("on " + test + ", the output validator " + text));
      return outcome.isAccepted() && error.isEmpty()
          ? outcome.score().orElse(outcome.share().orElse(1) * group.mostOfTest())
          : 0;
    }

    private static Optional<String> misuse(TestOutcome outcome, Group group) {
      boolean gaveAny = outcome.score().isPresent() || outcome.share().isPresent();
      double score = outcome.score().orElse(0);
      String misuse = null;
      if (gaveAny && !outcome.isAccepted()) {
        misuse = "gave a score to an output that it rejected";
      } else if (gaveAny && group.aggregation.equals(PASS_FAIL)) {
        misuse = "gave a score, but " + group.name + " is pass-fail";
      } else if (outcome.isAccepted() && group.most == UNBOUNDED && outcome.score().isEmpty()) {
        misuse = "wrote no score.txt, which a group with no max_score needs";
      } else if (score < 0 || Score.exceeds(score, group.mostOfTest())) {
        misuse =
            "gave the score %s, which is not from 0 to %s"
                .formatted(Score.format(score), Score.format(group.mostOfTest()));
      }
      return Optional.ofNullable(misuse);
    }

    private TestOutcome outcomeOf(String test) {
      return Objects.requireNonNull(outcomes.get(test));
    }
  }
}
