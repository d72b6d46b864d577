package casestream.pipeline.generate;

import casestream.pipeline.messages.Severity;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What came of building a package's tests.
 *
 * @param run empty if no program had to run
 * @param tests how many generators.yaml describes
 * @param generated for how many a generator ran
 * @param written how many have a new or changed file
 * @param unchanged how many were already as they should be
 * @param removed how many were deleted, because they are no longer described
 */
public record GenerateResult(
    Optional<String> run,
    Path data,
    int tests,
    int generated,
    int written,
    int unchanged,
    int removed,
    List<String> errors,
    Severity severity) {}
