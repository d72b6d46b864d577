package casestream.packages.polygon;

import casestream.packages.model.PackageException;
import casestream.packages.model.Score;
import casestream.packages.model.Scoring;
import casestream.packages.model.TestOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
 * Scores by Polygon's points, policies and dependencies.
 *
 * @param byName the groups in order; the one called "" holds the tests that are in none
 * @param isPercent whether the checker's points are a percentage of the test's
 */
record PolygonScoring(Map<String, Group> byName, boolean isPercent) implements Scoring {

  /**
   * One group.
   *
   * @param points by test name
   * @param isAllOrNothing whether its policy is {@code complete-group}
   */
  record Group(Map<String, Double> points, boolean isAllOrNothing, List<String> dependencies) {
    double total() {
      return points.values().stream().mapToDouble(Double::doubleValue).sum();
    }
  }

  /** Empty if no test has points. */
  static Optional<Scoring> of(Testset testset, boolean isPercent) throws PackageException {
    if (testset.entries().stream()
        .allMatch(entry -> entry.element().attribute("points").isEmpty())) {
      for (XmlElement group : testset.element().all("groups/group")) {
        if (!group.attribute("points").orElse("0").matches("[0.]*")) {
          throw group.fault("a group has points, but no test has any");
        }
      }
      return Optional.empty();
    }
    Map<String, Group> groups = new LinkedHashMap<>();
    for (XmlElement group : testset.element().all("groups/group")) {
      List<String> dependencies = new ArrayList<>();
      for (XmlElement dependency : group.all("dependencies/dependency")) {
        dependencies.add(dependency.requiredAttribute("group"));
      }
      boolean isAllOrNothing =
          group.attribute("points-policy").equals(Optional.of("complete-group"));
      groups.put(
          group.requiredAttribute("name"),
          new Group(new HashMap<>(), isAllOrNothing, dependencies));
    }
    for (Testset.Entry entry : testset.entries()) {
      String points = entry.element().attribute("points").orElse("0");
      if (!points.matches("\\d{1,9}(\\.\\d*)?")) {
        throw entry.element().fault("expected a number for points, but found " + points);
      }
      groups
          .computeIfAbsent(entry.group(), name -> new Group(new HashMap<>(), false, List.of()))
          .points
          .put(entry.test().name(), Double.parseDouble(points));
    }
    for (Group group : groups.values()) {
      for (String name : group.dependencies) {
        if (!groups.containsKey(name)) {
          throw testset.element().fault("a group depends on " + name + ", which does not exist");
        }
      }
    }
    return Optional.of(new PolygonScoring(groups, isPercent));
  }

  @Override
  public List<String> groups() {
    return byName.keySet().stream().filter(name -> !name.isEmpty()).toList();
  }

  /** Tests of 0 points leave the whole score to the checker. */
  @Override
  public OptionalDouble best() {
    double sum = byName.values().stream().mapToDouble(Group::total).sum();
    return sum > 0 ? OptionalDouble.of(sum) : OptionalDouble.empty();
  }

  @Override
  public Score score(Map<String, TestOutcome> outcomes) {
    Map<String, Double> byGroup = new LinkedHashMap<>();
    byName.forEach((name, group) -> byGroup.put(name, pointsOf(group, outcomes)));
    double points = byGroup.values().stream().mapToDouble(Double::doubleValue).sum();
    Optional<String> error =
        best().stream()
            .filter(most -> Score.exceeds(points, most))
            .mapToObj(
                most ->
                    "the checker gives %s points, but the tests have only %s"
                        .formatted(Score.format(points), Score.format(most)))
            .findAny();
    return new Score(points, points > 0, byGroup, error);
  }

  private double pointsOf(Group group, Map<String, TestOutcome> outcomes) {
    Set<String> names = new HashSet<>();
    addDependencies(group, names);
    Stream<Group> needed = names.stream().map(byName::get);
    boolean counts =
        Stream.concat(needed, group.isAllOrNothing ? Stream.of(group) : Stream.empty())
            .flatMap(one -> one.points.keySet().stream())
            .allMatch(test -> Objects.requireNonNull(outcomes.get(test)).isAccepted());
    if (!counts) {
      return 0;
    }
    // Under complete-group, each test is graded out of the group's points, and the lowest counts.
    DoubleStream credits =
        group.points.entrySet().stream()
            .mapToDouble(
                test ->
                    creditOf(
                        Objects.requireNonNull(outcomes.get(test.getKey())),
                        group.isAllOrNothing ? group.total() : test.getValue()));
    return group.isAllOrNothing ? credits.min().orElse(0) : credits.sum();
  }

  /** Also those of its dependencies. */
  private void addDependencies(Group group, Set<String> names) {
    for (String name : group.dependencies) {
      if (names.add(name)) {
        addDependencies(Objects.requireNonNull(byName.get(name)), names);
      }
    }
  }

  private double creditOf(TestOutcome outcome, double full) {
    if (!outcome.isAccepted()) {
      return 0;
    }
    return outcome.score().isPresent()
        ? outcome.score().getAsDouble() * (isPercent ? full / 100 : 1)
        : outcome.share().orElse(1) * full;
  }
}
