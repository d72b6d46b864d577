package casestream.pipeline.runs;

import casestream.pipeline.messages.Listener;
import casestream.pipeline.messages.Quantities;
import casestream.stream.topics.RunEventLog;
import casestream.stream.topics.RunStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Says which runs begin and end on a cluster, for the log of the process that serves it. */
public final class RunAnnouncer {
  private final RunEventLog events;
  private final Listener listener;
  private final Map<String, String> lastSaid = new HashMap<>();

  /** Nothing is said of what has happened before. */
  public RunAnnouncer(Connection connection, Listener listener) {
    this.events = connection.events();
    this.listener = listener;
    events.catchUp();
    events.all().forEach(run -> news(run).ifPresent(text -> lastSaid.put(run.id(), text)));
  }

  /** To be called often. */
  public void announceChanges() {
    for (RunStatus run : events.all()) {
      news(run)
          .filter(text -> !text.equals(lastSaid.put(run.id(), text)))
          .ifPresent(text -> listener.info("run " + run.id() + " " + text));
    }
  }

  private static Optional<String> news(RunStatus run) {
    if (run.isPruned() || run.isCancelled()) {
      return Optional.of(run.isPruned() ? "was pruned" : "was cancelled");
    }
    if (run.done().isPresent()) {
      return run.done().map(done -> "is done: " + Quantities.count(done.getCases(), "case"));
    }
    if (run.sealed().isEmpty() && RunState.hasGivenUp(run)) {
      return run.opened().map(opened -> "was left incomplete");
    }
    return run.opened().map(at -> "is under way: " + at.getCommand() + ", in pool " + at.getPool());
  }
}
