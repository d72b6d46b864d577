package casestream.pipeline.judging;

import casestream.avro.ExpectationCheck;
import casestream.judge.program.Program;
import casestream.packages.model.Expectation;
import casestream.pipeline.standings.RosterEntry;
import casestream.pipeline.standings.Standing;
import casestream.pipeline.standings.VerdictGrid;
import casestream.pipeline.standings.VerdictGrid.TestResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A program to be judged on a package.
 *
 * @param rules what the package says of it, if it is one of its submissions
 * @param program empty if it could not be built
 */
record Candidate(RosterEntry entry, Optional<Expectation> rules, Optional<Program> program) {
  String name() {
    return entry.name();
  }

  /** Whether it can run at full speed, and the package expects it to pass. */
  boolean maySetTheTimeLimit() {
    return program.filter(built -> !built.contents().debug()).isPresent()
        && rules.filter(Expectation::isAccepted).isPresent();
  }

  /** How it did, once the grid has its result on each of the {@code tests}. */
  Standing standing(VerdictGrid grid, int tests) {
    List<TestResult> results = grid.row(name());
    if (program.isEmpty() || rules.isEmpty()) {
      return new Standing(entry, results, tests, entry.checkWithoutRules(results, tests));
    }
    Map<String, String> verdicts =
        results.stream()
            .collect(Collectors.toMap(TestResult::test, result -> result.verdict().name()));
    boolean met = rules.get().isMetBy(verdicts);
    return new Standing(
        entry, results, tests, met ? ExpectationCheck.MET : ExpectationCheck.DIFFERS);
  }
}
