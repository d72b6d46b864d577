package casestream.judge.run;

/**
 * What the user is told once in a run: a reason to doubt verdicts, or why it is slow. Results store
 * the names.
 */
public enum Warning {
  CHECKER_ACCEPTS_NOTHING,
  TOLERATED_INTEGER,
  DEBUG_CHECKS_SKIPPED,
  NOT_CONFINED,
  NEXT_PASS_IGNORED,
  COLD_PROGRAM,
  COLD_GENERATOR,
  COLD_REFERENCE,
  COLD_CHECKER,
  COLD_VALIDATOR;

  /** Says that the program in this role can no longer have warm starts. */
  static Warning coldStartOf(Role role) {
    return valueOf("COLD_" + role.name());
  }

  /** Whether it is about speed alone. */
  public boolean isAboutColdStarts() {
    return name().startsWith("COLD_");
  }
}
