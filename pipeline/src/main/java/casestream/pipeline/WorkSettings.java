package casestream.pipeline;

import org.jspecify.annotations.Nullable;

/**
 * Who solves a command's runs.
 *
 * @param pool the named pool that new runs go to; null for a worker in this process
 * @param threads of the worker in this process
 * @param resumeOptions what {@code resume} must be given to continue where this command stops
 */
public record WorkSettings(@Nullable String pool, int threads, String resumeOptions) {}
