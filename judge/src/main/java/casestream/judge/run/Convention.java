package casestream.judge.run;

import casestream.sandbox.Exit;

/** How checkers and validators are called, and what their exit codes mean. */
public enum Convention {
  /** {@code checker INPUT OUTPUT ANSWER}; 0 accepts. */
  TESTLIB,
  /** {@code validator INPUT ANSWER FEEDBACK_DIR/ [args] < OUTPUT}; 42 accepts. */
  ICPC;

  boolean accepts(Exit exit) {
    return exit.hasCode(acceptingCode());
  }

  /** A remark for an exit that would have meant acceptance in the other convention. */
  String conventionHint(Exit exit) {
    Convention other = this == TESTLIB ? ICPC : TESTLIB;
    return other.accepts(exit)
        ? "; the %s convention is in force, which accepts with %d"
            .formatted(this == TESTLIB ? "testlib" : "ICPC", acceptingCode())
        : "";
  }

  private int acceptingCode() {
    return this == TESTLIB ? 0 : 42;
  }
}
