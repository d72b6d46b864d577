package casestream.judge;

/** How checkers and validators are called, and what their exit codes mean. */
public enum Convention {
  /** {@code checker INPUT OUTPUT ANSWER}; 0 accepts. */
  TESTLIB,
  /** {@code validator INPUT ANSWER FEEDBACK_DIR/ [args] < OUTPUT}; 42 accepts. */
  ICPC;

  boolean accepts(Exit exit) {
    return exit.hasCode(this == TESTLIB ? 0 : 42);
  }
}
