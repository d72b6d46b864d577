package casestream.judge.packages;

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
record Requirement(Optional<Glob> scope, Set<String> permitted, Set<String> required) {
  static final Set<String> VERDICTS = Set.of("AC", "WA", "TLE", "RTE");
  static final Requirement NONE = new Requirement(Optional.empty(), VERDICTS, VERDICTS);

  /** What a folder of {@code submissions/} requires by its name alone. */
  static Optional<Requirement> ofFolder(String folder, Version version) {
    boolean legacy = version == Version.LEGACY;
    return switch (folder) {
      case "accepted" -> of("AC", "AC WA TLE RTE");
      case "wrong_answer" -> of("AC WA", "WA");
      case "time_limit_exceeded" -> of(legacy ? "AC WA TLE" : "AC TLE", "TLE");
      case "run_time_error" -> of(legacy ? "AC WA TLE RTE" : "AC RTE", "RTE");
      case "rejected" -> legacy ? Optional.empty() : of("AC WA TLE RTE", "WA TLE RTE");
      case "brute_force" -> legacy ? Optional.empty() : of("AC TLE RTE", "TLE RTE");
      default -> Optional.empty();
    };
  }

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

  private static Optional<Requirement> of(String permitted, String required) {
    return Optional.of(
        new Requirement(
            Optional.empty(), Set.of(permitted.split(" ")), Set.of(required.split(" "))));
  }
}
