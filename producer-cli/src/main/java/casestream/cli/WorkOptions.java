package casestream.cli;

import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who solves a run: a worker in this process, or a pool. */
final class WorkOptions {
  @Option(
      names = "--pool",
      paramLabel = "NAME",
      converter = PoolOption.Name.class,
      description = "Leave the work to the workers of this pool.")
  @Nullable String pool;

  @Mixin ThreadsOption threads;

  Connection connect(Terminal terminal, ClusterOptions cluster) throws IOException {
    // A pool's workers cannot reach a broker that only this command runs.
    return cluster.connect(terminal, pool == null ? Access.WORK : Access.JOIN);
  }
}
