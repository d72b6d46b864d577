package casestream.local;

/** What a command needs from the embedded cluster. */
public enum Access {
  /** It runs the cluster for other commands, until it is stopped. */
  SERVE,
  /** It does a run. It uses a running {@code serve}, or else waits to run the cluster itself. */
  WORK,
  /** It ends quickly, so it may use the broker of any running command, or else start one. */
  BRIEF,
  /** It needs a {@code serve} that is already running. */
  JOIN
}
