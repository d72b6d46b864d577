package casestream.pipeline.generate;

import casestream.judge.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a worker has to do for one test.
 *
 * @param input empty if the generator makes it
 */
record Job(TestDraft draft, Programs programs, Optional<Content> input) {
  /** An input validator with its arguments. */
  record Check(String name, Program program, List<String> args) {}

  /**
   * What runs. Jobs that have the same can share a batch.
   *
   * @param args those of the solution
   */
  record Programs(
      Optional<Program> generator,
      List<Check> checks,
      Optional<Program> solution,
      List<String> args) {
    Stream<Program> all() {
      return Stream.of(solution.stream(), generator.stream(), checks.stream().map(Check::program))
          .flatMap(Function.identity());
    }
  }
}
