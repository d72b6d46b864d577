package casestream.pipeline.generate;

import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.stream.tasks.TaskOptions;
import java.nio.file.Path;

/**
 * Which package's tests to build, and how.
 *
 * @param limits those of the solution
 * @param reuses whether what an earlier command built may stand
 * @param overwrites whether files that casestream did not write may be replaced
 */
public record GenerateRequest(
    Path folder,
    CompilerFlags flags,
    LimitOverrides limits,
    TaskOptions options,
    boolean reuses,
    boolean overwrites) {}
