package casestream.pipeline.collect;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import casestream.stream.topics.BatchKey;
import casestream.stream.topics.RunStatus;
import casestream.stream.worker.Pools;
import java.time.Duration;
import java.util.List;

/** When results stop coming, finds out why. It reports the cause, or throws if none can come. */
final class StallWatch {
  private static final long PROBE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long LONG_STALL_NANOS = Duration.ofSeconds(20).toNanos();

  private final StoredRun run;
  private final Listener listener;
  private final LocalProgress local;
  private long progressedAt = System.nanoTime();
  private long probedAt = progressedAt;
  private long heardAt = progressedAt;
  private long lastBeat;

  StallWatch(StoredRun run, LocalProgress local, Listener listener) {
    this.run = run;
    this.listener = listener;
    this.local = local;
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
    run.catchUp();
    probedAt = System.nanoTime();
    if (probedAt - start > PROBE_NANOS) {
      // The publisher could not be heard meanwhile either.
      heardAt = probedAt;
      return;
    }
    if (!local.publishes() && publisherIsGone()) {
      throw RunState.incomplete(run);
    }
    if (!local.solves() && run.poolMembers().isEmpty()) {
      reportNoWorker();
    } else if (probedAt - progressedAt > LONG_STALL_NANOS) {
      String what =
          awaited.isEmpty() ? "the next lane of run " + run.id() : "batch " + awaited.get(0);
      listener.waiting("waiting for the result of " + what);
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
    return RunState.publisherLeft(run) || probedAt - heardAt > RunState.PUBLISHER_SILENCE.toNanos();
  }

  private void reportNoWorker() {
    String resume =
        run.kind().makesTests()
            ? "give the command without --pool"
            : "'casestream resume " + run.id() + "' solves it here";
    if (run.isOnOwnBroker() || (!Pools.isNamed(run.pool()) && run.status().isOver())) {
      throw new UnfinishedException(
          "no worker is running, and run " + run.id() + " is not solved; " + resume);
    }
    String flags = run.kind().alwaysRunsPrograms() ? " --sandbox" : "";
    String start =
        Pools.isNamed(run.pool())
            ? " in pool %1$s; start one with 'casestream worker --pool %1$s%2$s', or "
                .formatted(run.pool(), flags)
            : " for run " + run.id() + "; ";
    listener.waiting("waiting: no worker is running" + start + resume);
  }
}
