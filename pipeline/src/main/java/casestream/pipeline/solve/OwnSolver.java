package casestream.pipeline.solve;

import casestream.pipeline.programs.CompilerFlags;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.TaskOptions;

/** A user's program that solves in place of the built-in solvers. Each input file is one case. */
public record OwnSolver(
    String program, CompilerFlags flags, ResourceLimits limits, TaskOptions options) {}
