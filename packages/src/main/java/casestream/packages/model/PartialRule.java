package casestream.packages.model;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The rule that a submission is accepted, with less than the best score. */
public record PartialRule(String origin, OptionalDouble best) implements Rule {

  @Override
  public Optional<Breach> breach(Map<String, TestOutcome> outcomes, Optional<Score> score) {
    String rule = origin + " requires a part of the points";
    if (score.filter(Score::isAccepted).isEmpty()) {
      return Optional.of(new Breach(rule + ", but it is rejected"));
    }
    return best.isEmpty() || Score.misses(score.get().points(), best)
        ? Optional.empty()
        : Optional.of(new Breach(rule + ", but it gets all " + Score.format(best.getAsDouble())));
  }
}
