package casestream.cli.collect;

import casestream.cli.console.Stop;
import casestream.cli.local.Connection;
import casestream.cli.publish.Heartbeat;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.RunStatus;
import casestream.stream.worker.Pools;
import java.time.Duration;
import java.util.List;

/** When results stop coming, finds out why: then says so, or ends a wait that has no hope. */
final class StallWatch {
  private static final long PROBE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long LONG_STALL_NANOS = Duration.ofSeconds(20).toNanos();

  private final StoredRun run;
  private final Connection connection;
  private final Collector.Company company;
  private long progressedAt = System.nanoTime();
  private long probedAt = progressedAt;
  private long heardAt = progressedAt;
  private long lastBeat;

  StallWatch(StoredRun run, Collector.Company company) {
    this.run = run;
    this.connection = run.connection();
    this.company = company;
  }

  void progressed() {
    progressedAt = System.nanoTime();
    probedAt = progressedAt;
  }

  void stalled(List<BatchKey> awaited) {
    long start = System.nanoTime();
    if (start - probedAt < PROBE_NANOS) {
      return;
    }
    // This waits, and says so, for as long as the broker is away.
    connection.board().catchUp();
    probedAt = System.nanoTime();
    if (probedAt - start > PROBE_NANOS) {
      // The publisher could not be heard meanwhile either.
      heardAt = probedAt;
      return;
    }
    if (!company.publishes() && publisherIsGone()) {
      throw RunState.incomplete(run);
    }
    if (!company.solves() && Pools.workers(connection.cluster(), run.id(), run.pool()).isEmpty()) {
      reportNoWorker();
    } else if (probedAt - progressedAt > LONG_STALL_NANOS) {
      String what =
          awaited.isEmpty() ? "the next lane of run " + run.id() : "batch " + awaited.get(0);
      connection.terminal().notice("waiting for the result of " + what);
    }
  }

  /** Goes by this machine's clock alone, since the publisher's may differ. */
  private boolean publisherIsGone() {
    RunStatus status = run.status();
    if (status.sealed().isPresent() || run.isForeign()) {
      return false;
    }
    long beat = RunState.lastHeard(status);
    if (beat != lastBeat) {
      lastBeat = beat;
      heardAt = probedAt;
    }
    return RunState.publisherLeft(run) || probedAt - heardAt > Heartbeat.SILENCE.toNanos();
  }

  private void reportNoWorker() {
    String resume = "'casestream resume " + run.id() + "' solves it here";
    if (connection.isAlone() || (!Pools.isNamed(run.pool()) && run.status().isOver())) {
      throw Stop.unfinished(
          "no worker is running, and run " + run.id() + " is not solved; " + resume);
    }
    String flags = run.bringsPrograms() ? " --accept-programs" : "";
    String start =
        Pools.isNamed(run.pool())
            ? " in pool %1$s; start one with 'casestream worker --pool %1$s%2$s', or "
                .formatted(run.pool(), flags)
            : " for run " + run.id() + "; ";
    connection.terminal().notice("waiting: no worker is running" + start + resume);
  }
}
