package casestream.pipeline.standings;

import casestream.avro.BuildOutcome;
import casestream.avro.ExpectationCheck;
import casestream.avro.VerdictCode;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a program before it runs. A stored run has this, and no package.
 *
 * @param name what its results carry
 * @param path where the user finds it; for a stored run, its name
 * @param buildMessage why it was not built; empty if it was
 * @param expected what the package expects of it, in a word; empty for a user's own program
 * @param mustPass whether it is expected to get AC on every test
 * @param onlyForTiming whether it runs only to set the time limit
 */
public record RosterEntry(
    String name,
    String path,
    BuildOutcome build,
    String buildMessage,
    Optional<String> expected,
    boolean mustPass,
    boolean onlyForTiming) {
  /** Ends the name of a submission that runs only to set the time limit. */
  public static final String TIMING_REMARK = " (for the time limit)";

  /** A program that was built, and of which no package expects anything. */
  public static RosterEntry ofBuilt(String name) {
    return new RosterEntry(
        name, name, BuildOutcome.BUILT, "", Optional.empty(), true, name.endsWith(TIMING_REMARK));
  }

  /** What can be said of results without the package's rules. They may lack some of the tests. */
  public ExpectationCheck checkWithoutRules(List<TestResult> results, int tests) {
    List<VerdictCode> verdicts = results.stream().map(TestResult::verdict).toList();
    if (build == BuildOutcome.COMPILE_ERROR
        || verdicts.contains(VerdictCode.JE)
        || (mustPass && verdicts.stream().anyMatch(verdict -> verdict != VerdictCode.AC))) {
      return ExpectationCheck.DIFFERS;
    }
    return mustPass && verdicts.size() == tests
        ? ExpectationCheck.MET
        : ExpectationCheck.NOT_CHECKED;
  }
}
