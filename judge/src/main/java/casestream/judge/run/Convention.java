package casestream.judge.run;

/** How checkers and validators are called, and what their exit codes mean. */
public enum Convention {
  /** {@code checker INPUT OUTPUT ANSWER}; 0 accepts. */
  TESTLIB,
  /** {@code validator INPUT ANSWER FEEDBACK_DIR/ [args] < OUTPUT}; 42 accepts. */
  ICPC,
  /** {@code checker INPUT ANSWER OUTPUT} prints a score from 0 to 1. A validator accepts with 0. */
  CMS;

  boolean accepts(ProgramExit ended) {
    return ended.hasCode(acceptingCode());
  }

  /** A remark for an exit that would have meant acceptance in another convention. */
  String conventionHint(ProgramExit ended) {
    return (this == ICPC ? TESTLIB : ICPC).accepts(ended)
        ? "; the %s convention is in force, which accepts with %d"
            .formatted(this == TESTLIB ? "testlib" : name(), acceptingCode())
        : "";
  }

  int acceptingCode() {
    return this == ICPC ? 42 : 0;
  }
}
