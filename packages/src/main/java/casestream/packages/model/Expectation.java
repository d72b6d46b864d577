package casestream.packages.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The verdicts that a package expects of a submission. */
public final class Expectation {
  private final String label;
  private final List<Requirement> requirements;

  public Expectation(String label, List<Requirement> requirements) {
    this.label = label;
    this.requirements = List.copyOf(requirements);
  }

  /** AC, WA, TLE or RTE for the folders that stand for one verdict; otherwise the folder's name. */
  public String label() {
    return label;
  }

  /** Whether every test must be accepted. */
  public boolean isAccepted() {
    return requirements.stream().anyMatch(Requirement::permitsOnlyAccepted);
  }

  /**
   * Whether these verdicts are as expected. The rules speak of every test, so a map that ends at
   * the first failure can give the wrong result. MLE and OLE count as RTE; CE and JE meet nothing.
   */
  public boolean isMetBy(Map<String, String> verdictByTestName) {
    Map<String, String> verdicts = new HashMap<>(verdictByTestName);
    verdicts.replaceAll(
        (test, verdict) -> Set.of("MLE", "OLE").contains(verdict) ? "RTE" : verdict);
    return !verdicts.isEmpty()
        && Requirement.VERDICTS.containsAll(verdicts.values())
        && requirements.stream().allMatch(requirement -> requirement.isMetBy(verdicts));
  }

  @Override
  public String toString() {
    return label;
  }
}
