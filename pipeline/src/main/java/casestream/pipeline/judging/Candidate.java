package casestream.pipeline.judging;

import casestream.judge.program.Program;
import casestream.packages.model.Expectation;
import casestream.packages.model.TestCase;
import casestream.pipeline.standings.RosterEntry;
import java.util.List;
import java.util.Optional;

/**
 * A program to be judged on a package.
 *
 * @param rules what the package says of it, if it is one of its submissions
 * @param program empty if it could not be built
 * @param timedOn the tests that it is run on to find the time limit. If there are any, it is run on
 *     no others
 */
public record Candidate(
    RosterEntry entry,
    Optional<Expectation> rules,
    Optional<Program> program,
    List<TestCase> timedOn) {

  public String name() {
    return entry.name();
  }

  /** The rules that bind its time. A build with debug checks is too slow to be held to any. */
  Optional<Expectation> timeRules() {
    return rules.filter(any -> program.filter(built -> !built.contents().debug()).isPresent());
  }
}
