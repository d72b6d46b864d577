package casestream.packages.model;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rule that a score lies in a range.
 *
 * @param groups those whose points it is about; empty for the submission's score
 */
public record ScoreRule(String origin, Optional<Glob> groups, double least, double most)
    implements Rule {

  @Override
  public Optional<Breach> breach(Map<String, TestOutcome> outcomes, Optional<Score> score) {
    if (score.isEmpty()) {
      return Optional.of(new Breach(origin + " requires a score"));
    }
    if (groups.isEmpty()) {
      return breach("it", score.get().points());
    }
    return score.get().byGroup().entrySet().stream()
        .filter(group -> groups.get().matchesItself(group.getKey()))
        .flatMap(group -> breach(group.getKey(), group.getValue()).stream())
        .findFirst();
  }

  private Optional<Breach> breach(String what, double points) {
    // As it is shown, so that 33.333333 can be written for a third.
    double shown = Double.parseDouble(Score.format(points));
    if (Stream.of(points, shown)
        .anyMatch(value -> !Score.exceeds(least, value) && !Score.exceeds(value, most))) {
      return Optional.empty();
    }
    String range =
        least == most
            ? "the score " + Score.format(least)
            : "a score from %s to %s".formatted(Score.format(least), Score.format(most));
    return Optional.of(
        new Breach(
            "%s requires %s, but %s gets %s".formatted(origin, range, what, Score.format(points))));
  }
}
