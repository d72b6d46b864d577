package casestream.packages.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A rule on the verdicts of some tests.
 *
 * @param origin where the package states it, for messages
 * @param permitted each of the tests has one of these verdicts
 * @param required one of the tests has one of these
 * @param boundsTime whether the time limit must keep its distance from what this rule says of TLE
 */
public record VerdictRule(
    String origin,
    Predicate<String> tests,
    List<String> permitted,
    List<String> required,
    boolean boundsTime)
    implements Rule {

  /** The verdicts that a program can cause. */
  public static final List<String> ANY = List.of("AC", "WA", "TLE", "RTE", "MLE", "OLE");

  /** The {@code tests} of a rule that is about all of them. */
  public static final Predicate<String> ALL_TESTS = test -> true;

  boolean permitsOnlyAccepted() {
    return ALL_TESTS.equals(tests) && permitted.equals(List.of("AC"));
  }

  boolean forbidsTimeout() {
    return boundsTime && !permitted.contains("TLE");
  }

  boolean requiresTimeout() {
    return boundsTime && required.equals(List.of("TLE"));
  }

  @Override
  public Optional<Breach> breach(Map<String, TestOutcome> outcomes, Optional<Score> score) {
    boolean hasRequired = required.containsAll(ANY);
    for (String test : outcomes.keySet().stream().filter(tests).toList()) {
      String verdict = Objects.requireNonNull(outcomes.get(test)).verdict();
      if (!permitted.contains(verdict)) {
        String text = "%s permits only %s, but %s gets %s";
        return Optional.of(
            new Breach(
                text.formatted(origin, either(permitted), test, verdict), Optional.of(test)));
      }
      hasRequired |= required.contains(verdict);
    }
    return hasRequired
        ? Optional.empty()
        : Optional.of(
            new Breach(
                "%s requires a test with %s, but none has it".formatted(origin, either(required))));
  }

  /** The formats count MLE and OLE as RTE, so they are not named beside it. */
  private static String either(List<String> verdicts) {
    return verdicts.stream()
        .filter(verdict -> !verdicts.contains("RTE") || !Set.of("MLE", "OLE").contains(verdict))
        .collect(Collectors.joining(" or "));
  }
}
