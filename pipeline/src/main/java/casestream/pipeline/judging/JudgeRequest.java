package casestream.pipeline.judging;

import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.CompilerFlags;
import casestream.pipeline.programs.LimitOverrides;
import casestream.stream.tasks.TaskOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * What to judge.
 *
 * @param folder a package, or a plain folder of tests
 * @param programs as the user named them; empty for the package's own submissions
 */
public record JudgeRequest(
    Path folder,
    List<String> programs,
    CompilerFlags flags,
    LimitOverrides limits,
    ComparisonChoice comparison,
    TaskOptions options) {}
