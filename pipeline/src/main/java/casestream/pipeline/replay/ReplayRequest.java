package casestream.pipeline.replay;

import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.stream.tasks.TaskOptions;
import org.jspecify.annotations.Nullable;

/**
 * What to replay.
 *
 * @param run an id, a unique prefix, or {@code last}
 * @param fix null to run the stored programs, or the built-in solvers, again
 * @param options what the user adds to those of the stored tasks
 * @param failedOnly whether to take only the cases that a program failed
 */
public record ReplayRequest(
    String run, @Nullable Fix fix, LimitOverrides limits, TaskOptions options, boolean failedOnly) {
  /**
   * A program to put under test on the stored cases.
   *
   * @param inheritsFlags whether it is compiled with the flags of the program that it replaces
   */
  public record Fix(String program, CompilerFlags flags, boolean inheritsFlags) {}
}
