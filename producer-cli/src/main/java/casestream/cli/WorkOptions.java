package casestream.cli;

import casestream.cli.console.Stop;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.stream.worker.Pools;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who solves a run: a worker in this process, or a pool. */
final class WorkOptions {
  @Option(
      names = "--pool",
      paramLabel = "NAME",
      description = "Leave the work to the workers of this pool.")
  @Nullable String pool;

  @Mixin ThreadsOption threads;

  Connection connect(Terminal terminal, ClusterOptions cluster) throws IOException {
    if (pool == null) {
      return cluster.connect(terminal, Access.WORK);
    }
    requireValid(pool);
    return cluster.connect(terminal, Access.JOIN);
  }

  static void requireValid(String pool) {
    if (!Pools.isNamed(pool)) {
      throw Stop.badInput(
          "a pool's name has up to 64 letters, digits, dots, dashes and underscores; found '"
              + pool
              + "'");
    }
  }
}
