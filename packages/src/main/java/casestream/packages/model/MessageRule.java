package casestream.packages.model;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The rule that the checker's message on one of some tests holds a phrase. */
public record MessageRule(String origin, Predicate<String> tests, String phrase) implements Rule {

  @Override
  public Optional<Breach> breach(Map<String, TestOutcome> outcomes, Optional<Score> score) {
    boolean found =
        outcomes.entrySet().stream()
            .anyMatch(
                test -> tests.test(test.getKey()) && test.getValue().phrases().contains(phrase));
    return found
        ? Optional.empty()
        : Optional.of(
            new Breach(
                "%s requires '%s' in a judgemessage.txt, but no test has it"
                    .formatted(origin, phrase)));
  }
}
