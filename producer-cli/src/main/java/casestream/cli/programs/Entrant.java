package casestream.cli.programs;

import casestream.judge.Program;
import casestream.judge.packages.Expectation;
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
public record Entrant(
    String name,
    String path,
    Optional<Expectation> expected,
    Optional<Program> program,
    boolean compileError) {

  boolean isModel() {
    return program.isPresent() && expected.filter(Expectation::isAccepted).isPresent();
  }
}
