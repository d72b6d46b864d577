package casestream.pipeline.judging;

import casestream.pipeline.messages.Severity;
import casestream.sandbox.ResourceLimits;
import java.util.List;

/**
 * How some programs did on a package.
 *
 * @param limits those that applied
 */
public record JudgedPackage(
    String id, int tests, ResourceLimits limits, List<Standing> standings, Severity severity) {}
