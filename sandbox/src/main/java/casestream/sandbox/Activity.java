package casestream.sandbox;

/**
 * What a process tree that is joined to pipes was doing when it was last sampled.
 *
 * @param cpuMicros its CPU time, in steps of at least 20 ms, so that an idle runtime adds none
 * @param sampledNanos when the sample began, by {@link System#nanoTime}
 */
public record Activity(State state, long cpuMicros, long sampledNanos) {
  /** Stands in until the first sample. */
  static final Activity STARTING = new Activity(State.WORKING, 0, 0);

  /** The order is shared with activity.h. */
  public enum State {
    /** It runs, or would if it had a core. */
    WORKING,
    /** It waits for something other than its pipes. */
    SLEEPING,
    /** It is blocked on one of its pipes. */
    WAITING,
    /** It may be blocked on one of its pipes: the system does not tell. */
    PERHAPS_WAITING
  }
}
