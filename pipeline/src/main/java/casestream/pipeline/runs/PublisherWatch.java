package casestream.pipeline.runs;

import casestream.pipeline.messages.Listener;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.RunStatus;
import java.time.Duration;

/**
 * Tells whether a run's publisher is alive, by listening for its heartbeats. Only this machine's
 * clock is used, since the publisher's may differ.
 */
public final class PublisherWatch {
  private static final long QUICK_ANSWER_NANOS = Duration.ofSeconds(1).toNanos();

  private final Connection connection;
  private final RunEventLog events;
  private final String run;
  private long lastBeat;
  private long heardAt = System.nanoTime();
  private boolean hasBeaten;

  /** Starts to listen for the publisher of a stored run. */
  public PublisherWatch(StoredRun run) {
    this(run.connection(), run.id());
  }

  PublisherWatch(Connection connection, String run) {
    this.connection = connection;
    this.events = connection.events();
    this.run = run;
    lastBeat = RunState.lastHeard(events.status(run));
  }

  /** Whether the publisher has stopped with the run unsealed. It waits while the broker is away. */
  public boolean isGone() {
    long asked = System.nanoTime();
    events.catchUp();
    long now = System.nanoTime();
    RunStatus status = events.status(run);
    if (status.sealed().isPresent()) {
      hasBeaten = true;
      return false;
    }
    long beat = RunState.lastHeard(status);
    hasBeaten |= beat != lastBeat;
    // While the broker did not answer us, it could not hear the publisher either.
    if (beat != lastBeat || now - asked > QUICK_ANSWER_NANOS) {
      lastBeat = beat;
      heardAt = now;
    }
    return connection.hosting() == Connection.Hosting.THIS_PROCESS
        || RunState.hasGivenUp(status)
        || now - heardAt > RunState.PUBLISHER_SILENCE.toNanos();
  }

  /** Waits until the publisher is heard, which gives true, or is gone. */
  public boolean awaitSign(Listener listener, Cancellation cancellation) {
    while (!isGone()) {
      if (hasBeaten) {
        return true;
      }
      if (System.nanoTime() - heardAt > 2 * QUICK_ANSWER_NANOS) {
        listener.waiting("waiting up to 10 s for a heartbeat from the publisher of run " + run);
      }
      cancellation.pause(200);
    }
    return false;
  }
}
