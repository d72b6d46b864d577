package casestream.pipeline.judging;

import casestream.judge.program.Program;
import casestream.packages.model.Expectation;
import java.util.Optional;

/**
 * A program to be judged on a package.
 *
 * @param name what its results carry
 * @param path where the user finds it
 * @param expected what the package says of it, if it is one of its submissions
 * @param program empty if it could not be built
 * @param compileError whether that is its own fault, and not a language or compiler that we lack
 */
public record Candidate(
    String name,
    String path,
    Optional<Expectation> expected,
    Optional<Program> program,
    boolean compileError) {

  /** The verdict that the package expects of it, in a word; empty for a user's own program. */
  public Optional<String> expectedLabel() {
    return expected.map(Expectation::label);
  }

  /** Whether it can run, and the package expects it to pass. Its times may set the time limit. */
  boolean isAccepted() {
    return program.isPresent() && expected.filter(Expectation::isAccepted).isPresent();
  }
}
