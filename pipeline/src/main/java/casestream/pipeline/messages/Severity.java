package casestream.pipeline.messages;

/** The worst thing that a service met on its way to a result, from the least to the worst. */
public enum Severity {
  NONE,
  /** A wrong output, a failing verdict, or a difference in a replay. */
  FOUND_WRONG,
  /** Some of the input was bad, and the rest was dealt with. */
  BAD_INPUT,
  /** Some of the work could not be done. */
  UNFINISHED,
  /** The user stopped the work, and this is what it had come to. */
  INTERRUPTED;

  /** This one or the other, whichever is worse. */
  public Severity orWorse(Severity other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
