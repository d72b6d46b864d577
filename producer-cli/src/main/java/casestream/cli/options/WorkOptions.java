package casestream.cli.options;

import casestream.pipeline.WorkSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who solves a run: a worker in this process, or a pool. */
public final class WorkOptions {
  @Option(
      names = "--pool",
      paramLabel = "NAME",
      converter = PoolOption.Name.class,
      description = "Leave the work to the workers of this pool.")
  private @Nullable String pool;

  @Mixin private ThreadsOption threads;

  /** {@code resumeOptions} are those that a later {@code resume} must be given. */
  public WorkSettings settings(String resumeOptions) {
    return new WorkSettings(pool, threads.count(), resumeOptions);
  }
}
