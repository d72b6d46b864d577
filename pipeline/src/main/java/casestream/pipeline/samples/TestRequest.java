package casestream.pipeline.samples;

import casestream.pipeline.programs.ComparisonChoice;
import casestream.pipeline.programs.CompilerFlags;
import casestream.sandbox.ResourceLimits;
import casestream.stream.tasks.TaskOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A program to run on its samples, as the user named it.
 *
 * @param folder that of the samples; null to look beside the program
 * @param passes the most times that it runs on one sample
 */
public record TestRequest(
    String program,
    @Nullable Path folder,
    CompilerFlags flags,
    ComparisonChoice comparison,
    int passes,
    ResourceLimits limits,
    TaskOptions options) {}
