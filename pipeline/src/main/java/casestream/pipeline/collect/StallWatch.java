package casestream.pipeline.collect;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.pipeline.runs.LostResults;
import casestream.pipeline.runs.PoolQueue;
import casestream.pipeline.runs.PublisherWatch;
import casestream.pipeline.runs.RunState;
import casestream.pipeline.runs.StoredRun;
import casestream.stream.topics.BatchKey;
import casestream.stream.worker.Pools;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** When results stop coming, finds out why. It reports the cause, or throws if none can come. */
final class StallWatch {
  private static final long PROBE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long QUEUED_NANOS = Duration.ofSeconds(3).toNanos();
  private static final long LONG_STALL_NANOS = Duration.ofSeconds(20).toNanos();

  private final StoredRun run;
  private final Listener listener;
  private final LocalProgress local;
  private @Nullable PublisherWatch publisher;
  private long progressedAt = System.nanoTime();
  private long probedAt = progressedAt;
  private long nextReportAfter = QUEUED_NANOS;

  StallWatch(StoredRun run, LocalProgress local, Listener listener) {
    this.run = run;
    this.listener = listener;
    this.local = local;
  }

  void progressed() {
    progressedAt = System.nanoTime();
    probedAt = progressedAt;
    nextReportAfter = QUEUED_NANOS;
  }

  void stalled(List<BatchKey> awaited) throws IOException {
    long start = System.nanoTime();
    if (start - probedAt < PROBE_NANOS) {
      return;
    }
    // This waits, and says so, for as long as the broker is away.
    run.catchUp();
    probedAt = System.nanoTime();
    if (probedAt - start > PROBE_NANOS) {
      // The publisher could not be heard meanwhile either.
      publisher = null;
      return;
    }
    if (!local.publishes() && !run.isForeign() && publisherIsGone()) {
      throw RunState.incomplete(run);
    }
    if (!local.solves() && LostResults.affect(run)) {
      throw new UnfinishedException(
          "some results of run %1$s were lost; 'casestream resume %1$s' solves them again"
              .formatted(run.id()));
    }
    if (!local.solves() && !run.mayHaveWorkers()) {
      reportNoWorker();
    } else if (probedAt - progressedAt > nextReportAfter) {
      reportCause(awaited);
      nextReportAfter += Math.min(nextReportAfter, LONG_STALL_NANOS);
    }
  }

  private boolean publisherIsGone() {
    if (publisher == null) {
      publisher = new PublisherWatch(run);
    }
    return publisher.isGone();
  }

  private void reportCause(List<BatchKey> awaited) throws IOException {
    Set<String> ahead =
        local.solves() || !Pools.isNamed(run.pool()) || run.poolMembers().isEmpty()
            ? Set.of()
            : PoolQueue.runsAhead(run, awaited);
    if (!ahead.isEmpty()) {
      listener.waiting(
          "waiting: run %s is queued in pool %s behind %s"
              .formatted(run.id(), run.pool(), String.join(", ", ahead)));
    } else if (probedAt - progressedAt > LONG_STALL_NANOS) {
      String what =
          awaited.isEmpty() ? "the next lane of run " + run.id() : "batch " + awaited.get(0);
      listener.waiting("waiting for the result of " + what);
    }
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
