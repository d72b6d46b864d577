package casestream.problems.api;

/** Which bounds a case must meet. */
public enum InputLimits {
  /** Those of the problem's statement. */
  STATEMENT,
  /** The widest that the solver supports. */
  RELAXED;

  /** The limits that the {@code relaxed} flag of a command or a batch selects. */
  public static InputLimits of(boolean relaxed) {
    return relaxed ? RELAXED : STATEMENT;
  }
}
