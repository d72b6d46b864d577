package casestream.cli.commands;

import static casestream.pipeline.messages.Quantities.count;

import casestream.cli.options.ClusterOptions;
import casestream.cli.options.PoolOption;
import casestream.cli.options.ThreadsOption;
import casestream.cli.options.TrustOption;
import casestream.cli.output.ExitCode;
import casestream.cli.output.Terminal;
import casestream.pipeline.Pipeline;
import casestream.pipeline.WorkSettings;
import casestream.pipeline.programs.ProgramLoader;
import casestream.pipeline.programs.Trust;
import casestream.stream.worker.Worker;
import java.io.IOException;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "worker",
    description = "Solve what is published to a pool, until stopped.",
    footer = {
      "  casestream worker",
      "  casestream worker --sandbox --pool lab --bootstrap-server coach.lan:9092 \\",
      "      --schema-registry http://coach.lan:8081"
    })
final class WorkerCommand extends Subcommand {
  private static final long SETTLED_NANOS = Duration.ofSeconds(3).toNanos();

  @Mixin private PoolOption pool;
  @Mixin private ThreadsOption threads;

  @Option(
      names = "--sandbox",
      description = "Run any program that a record names, each of them confined.")
  private boolean sandbox;

  @Mixin private TrustOption trust;
  @Mixin private ClusterOptions cluster;
  private boolean announced;
  private long idleThreads;
  private long idleSince;
  private long reportedIdleThreads;

  @Override
  int run(Terminal terminal) throws IOException {
    Wiring wiring = new Wiring(terminal, cluster);
    ProgramLoader loader =
        wiring.loader(trust.or(sandbox ? Trust.ALL : Trust.NO_OTHERS, sandbox, terminal), sandbox);
    try (Pipeline pipeline =
            wiring.pipeline(loader, new WorkSettings(pool.name(), threads.count(), ""));
        Worker worker = pipeline.joinPool()) {
      terminal.stopSignal().awaitInterruption(() -> watch(worker, terminal));
    }
    return ExitCode.OK;
  }

  private void watch(Worker worker, Terminal terminal) {
    worker.check();
    if (!announced && worker.isRunning()) {
      announced = true;
      terminal.say(
          "worker %s joined pool %s with %s"
              .formatted(worker.name(), pool.name(), count(threads.count(), "thread")));
    }
    watchIdleThreads(worker, terminal);
  }

  /** A thread is without partitions for a moment in many a rebalance, which is not reported. */
  private void watchIdleThreads(Worker worker, Terminal terminal) {
    long idle = worker.threads().stream().filter(thread -> thread.partitions().isEmpty()).count();
    if (idle != idleThreads) {
      idleThreads = idle;
      idleSince = System.nanoTime();
    } else if (idle > 0
        && idle != reportedIdleThreads
        && System.nanoTime() - idleSince > SETTLED_NANOS) {
      reportedIdleThreads = idle;
      terminal.warning(
          ("%d of this worker's %s cannot be used: pool %s has more threads than the cases topic has partitions."
                  + " To add some, start a worker with --partitions N, where N is at least the threads of the whole pool")
              .formatted(idle, count(threads.count(), "thread"), pool.name()));
    }
  }
}
