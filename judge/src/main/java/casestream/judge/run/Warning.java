package casestream.judge.run;

/** A reason to doubt verdicts, which the user is told once in a run. Results store the names. */
public enum Warning {
  CHECKER_ACCEPTS_NOTHING,
  TOLERATED_INTEGER,
  DEBUG_CHECKS_SKIPPED,
  NOT_CONFINED
}
