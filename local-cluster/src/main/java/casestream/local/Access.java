package casestream.local;

/** What a command needs from the embedded cluster. */
public enum Access {
  /** It runs the cluster until it is stopped, and takes it over from a command that runs it. */
  SERVE,
  /** It does a run. It uses the broker of any running command, and otherwise runs one. */
  WORK,
  /** The same, but it ends quickly, so a command of an earlier release shares its broker too. */
  BRIEF,
  /** It needs a {@code serve}, and never runs a broker. */
  JOIN
}
