package casestream.judge;

/** Why shrinking stopped. */
public enum Ending {
  /** No single step still fails. */
  MINIMAL,
  /** The budget ran out, or the input is too large to take apart. */
  OUT_OF_TIME,
  /** The failure does not repeat reliably. */
  FLAKY,
  /** Other seeds were tried; the input itself was not taken apart. */
  SEARCHED
}
