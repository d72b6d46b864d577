package casestream.pipeline.standings;

import static casestream.pipeline.messages.Quantities.count;
import static casestream.pipeline.messages.Quantities.time;

import casestream.avro.BuildOutcome;
import casestream.packages.model.TestOutcome;
import casestream.pipeline.messages.Severity;
import casestream.sandbox.ResourceLimits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How some programs did on a package.
 *
 * @param id that of the run; "" if no program could be built, so that there is none
 * @param limits those that applied; empty for a stored run that has no batch yet
 * @param scores empty unless the problem is scored
 * @param all a standing for each entry of the run's roster
 * @param unreachedBounds those of the package's spec that no test reaches; empty if it has none
 */
public record JudgedPackage(
    String id,
    int tests,
    Optional<ResourceLimits> limits,
    Optional<ScoreColumns> scores,
    List<Standing> all,
    Optional<List<String>> unreachedBounds) {

  /** The rows of the table, which leaves out the programs that ran only for the time limit. */
  public List<Standing> standings() {
    return all.stream().filter(standing -> !standing.entry().onlyForTiming()).toList();
  }

  public Roster roster() {
    return new Roster(tests, all.stream().map(Standing::entry).toList(), unreachedBounds);
  }

  public Severity severity() {
    return all.stream().map(Standing::severity).reduce(Severity.NONE, Severity::orWorse);
  }

  /** Such as {@code judged 5 programs on 8 tests, with 1.0 s and 256 MiB}. */
  public String describe() {
    int shown = standings().size();
    long unsupported =
        standings().stream().filter(one -> one.entry().build() == BuildOutcome.UNSUPPORTED).count();
    return "judged %s on %s".formatted(count(shown - unsupported, "program"), count(tests, "test"))
        + limits.map(JudgedPackage::describe).orElse("")
        + (unsupported == 0 ? "" : "; " + unsupported + " more could not be run here")
        + (all.size() == shown
            ? ""
            : "; " + (all.size() - shown) + " more ran only to set the time limit");
  }

  private static String describe(ResourceLimits limits) {
    return ", with %s and %d MiB".formatted(time(limits.cpuMicros()), limits.memoryMib());
  }

  /**
   * The standings of a replay of this run. The package's rules are not stored, so a program keeps
   * its assessment only if none of its verdicts and scores changed.
   */
  public JudgedPackage replayed(
      String replay, Roster roster, VerdictGrid grid, Optional<ResourceLimits> under) {
    List<Standing> standings =
        roster.entries().stream().map(entry -> replayed(entry, grid.row(entry.name()))).toList();
    return new JudgedPackage(replay, tests, under, scores, standings, unreachedBounds);
  }

  private Standing replayed(RosterEntry entry, List<TestResult> results) {
    Assessment assessment =
        all.stream()
            .filter(earlier -> earlier.entry().equals(entry) && agree(earlier.results(), results))
            .map(Standing::assessment)
            .findFirst()
            .orElseGet(() -> Assessment.of(entry.checkWithoutRules(results, tests)));
    return new Standing(entry, results, tests, assessment);
  }

  private static boolean agree(List<TestResult> earlier, List<TestResult> now) {
    Map<String, TestOutcome> outcomes =
        earlier.stream()
            .collect(Collectors.toMap(TestResult::test, TestResult::outcome, (one, other) -> one));
    return now.stream().allMatch(result -> result.outcome().equals(outcomes.get(result.test())));
  }
}
