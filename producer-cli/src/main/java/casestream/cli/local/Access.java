package casestream.cli.local;

/** What a command needs from the embedded cluster. */
public enum Access {
  /** To run it for others, until stopped. */
  SERVE,
  /** To do a run: through a {@code serve}, or alone. */
  WORK,
  /** A moment, from whoever runs it. */
  LOOK,
  /** A {@code serve} that is already running. */
  JOIN
}
