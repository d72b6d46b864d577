package casestream.judge.run;

/** How far a trial's output could be checked. */
public enum Checking {
  /** It was checked, or would have been had the program ended well. */
  DONE,
  /** There is no answer, no reference and no checker. */
  NOT_ASKED,
  /** The reference reached its budget of time or memory, so the program ran without it. */
  REFERENCE_OVERRAN,
  /** The validator said that the input is illegal, so the program did not run. */
  INPUT_REJECTED
}
