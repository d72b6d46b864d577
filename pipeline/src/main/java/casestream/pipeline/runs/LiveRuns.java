package casestream.pipeline.runs;

import casestream.avro.Alive;
import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.UnfinishedException;
import casestream.sandbox.Cancellation;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.RunStatus;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the runs that somebody is working on. A publisher is taken for dead only after it has been
 * listened for, and never because of the time that its last event carries.
 */
public record LiveRuns(Connection connection, Listener listener, Cancellation cancellation) {
  /** Throws if a run is storing its programs or tests. It has no start yet that could be kept. */
  public void requireNoneStarting() {
    RunEventLog events = connection.events();
    events.catchUp();
    List<String> starting =
        events.all().stream()
            .filter(run -> run.opened().isEmpty() && !run.isPruned())
            .filter(run -> run.alive().isPresent() && !RunState.hasGivenUp(run))
            .map(RunStatus::id)
            .toList();
    Set<String> heard = heardOf(starting);
    for (String run : starting) {
      if (events.status(run).opened().isPresent()) {
        continue;
      }
      if (heard.contains(run)) {
        throw new UnfinishedException("run " + run + " is starting; try again when it has begun");
      }
      // So that nobody listens for it again.
      events.announce(run, new Alive(0L, false));
    }
  }

  /** Throws if one of these runs is being published, or is unsolved and has a live worker. */
  public void requireNoneOf(List<StoredRun> runs) throws IOException {
    Set<String> heard =
        heardOf(
            runs.stream()
                .filter(run -> !run.isForeign() && !run.status().isOver())
                .filter(run -> run.status().sealed().isEmpty())
                .map(StoredRun::id)
                .toList());
    for (StoredRun run : runs) {
      if (heard.contains(run.id()) || isLiveWithoutHeartbeat(run)) {
        throw new UnfinishedException(
            "run " + run.id() + " is live; wait for it, or cancel it first");
      }
    }
  }

  private static boolean isLiveWithoutHeartbeat(StoredRun run) throws IOException {
    return switch (RunProgress.stateOf(run)) {
      case PUBLISHING -> run.isForeign();
      case SOLVING -> run.mayHaveWorkers();
      case DONE, CANCELLED, INCOMPLETE -> false;
    };
  }

  /** The watches all start first, so that the silence of many publishers is waited out once. */
  private Set<String> heardOf(List<String> runs) {
    Map<String, PublisherWatch> watches = new HashMap<>();
    runs.forEach(run -> watches.put(run, new PublisherWatch(connection, run)));
    return runs.stream()
        .filter(run -> Objects.requireNonNull(watches.get(run)).awaitSign(listener, cancellation))
        .collect(Collectors.toSet());
  }
}
