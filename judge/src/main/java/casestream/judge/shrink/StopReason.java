package casestream.judge.shrink;

/** Why shrinking stopped. */
public enum StopReason {
  /** No single step still fails. */
  MINIMAL,
  /** The budget ran out. */
  OUT_OF_TIME,
  /** The search was cancelled. */
  INTERRUPTED,
  /** The program is over the time limit, but not clearly so. */
  NEAR_LIMIT,
  /** The input is too large to take apart. */
  TOO_LARGE,
  /** The failure does not repeat reliably. */
  FLAKY,
  /** Other seeds were tried; the input itself was not taken apart. */
  SEARCHED
}
