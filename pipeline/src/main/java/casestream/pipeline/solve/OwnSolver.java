package casestream.pipeline.solve;

import casestream.judge.run.Convention;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.SpecChoice;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.TaskOptions;
import java.util.Optional;

/** A user's program that solves in place of the built-in solvers. Each input file is one case. */
public record OwnSolver(
    String program,
    CompilerFlags flags,
    ResourceLimits limits,
    TaskOptions options,
    Checks checks) {
  /** What an input must pass to get an answer. The convention is the validator's. */
  public record Checks(
      Optional<SpecChoice> spec, Optional<String> validator, Convention convention) {}
}
