package casestream.packages.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One rule on a submission's verdicts.
 *
 * @param scope the tests that it speaks of; empty for all
 * @param permitted every test has one of these verdicts
 * @param required some test has one of these verdicts
 */
public record Requirement(Optional<Glob> scope, Set<String> permitted, Set<String> required) {
  public static final Set<String> VERDICTS = Set.of("AC", "WA", "TLE", "RTE");
  public static final Requirement NONE = new Requirement(Optional.empty(), VERDICTS, VERDICTS);

  boolean permitsOnlyAccepted() {
    return scope.isEmpty() && permitted.equals(Set.of("AC"));
  }

  boolean isMetBy(Map<String, String> verdictByTestName) {
    List<String> verdicts =
        verdictByTestName.entrySet().stream()
            .filter(test -> scope.isEmpty() || scope.get().matches(test.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    return permitted.containsAll(verdicts)
        && (required.equals(VERDICTS) || verdicts.stream().anyMatch(required::contains));
  }
}
