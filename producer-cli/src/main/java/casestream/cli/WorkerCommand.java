package casestream.cli;

import static casestream.cli.console.Quantities.count;

import casestream.cli.console.ExitCode;
import casestream.cli.console.Terminal;
import casestream.cli.local.Access;
import casestream.cli.local.Connection;
import casestream.cli.programs.Workbench;
import casestream.problems.Problems;
import casestream.stream.worker.Worker;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "worker",
    description = "Solve what is published to a pool, until stopped.",
    footer = {
      "  casestream worker",
      "  casestream worker --pool lab --bootstrap-server coach.lan:9092 \\",
      "      --schema-registry http://coach.lan:8081"
    })
final class WorkerCommand extends Subcommand {
  @Mixin private PoolOption pool;
  @Mixin private ThreadsOption threads;
  @Mixin private TrustOption trust;
  @Mixin private ClusterOptions cluster;
  private boolean announced;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Connection connection = cluster.connect(terminal, Access.JOIN)) {
      // So that it skips the runs that are over, and does not solve them again.
      connection.board().catchUp();
      Workbench bench =
          new Workbench(terminal, connection.directory(), trust.or(Workbench.Trust.NO_OTHERS));
      var setup =
          new Worker.Setup(
              connection.cluster(),
              connection.board(),
              Problems.all(),
              bench.toolbox(),
              threads.count);
      try (Worker worker = Worker.join(setup, pool.name)) {
        terminal.awaitInterruption(() -> watch(worker, terminal));
      }
    }
    return ExitCode.OK;
  }

  private void watch(Worker worker, Terminal terminal) {
    worker.check();
    if (!announced && worker.isRunning()) {
      announced = true;
      terminal.say(
          "worker %s joined pool %s with %s"
              .formatted(worker.name(), pool.name, count(threads.count, "thread")));
    }
  }
}
