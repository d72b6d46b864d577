package casestream.judge.run;

import casestream.problems.text.OutputFault;

/**
 * Why a verdict is not AC.
 *
 * @param culprit the program that failed: the one under test or, for JE, usually one of the jury
 * @param outputLine the line of the output that is wrong, or {@link OutputFault#NO_LINE}
 * @param detail for people, in one line
 * @param mayBeTheMachine whether a busy machine alone could have caused it: the program ran out of
 *     wall-clock time, or got a signal that anyone may have sent
 */
public record Diagnosis(Role culprit, long outputLine, String detail, boolean mayBeTheMachine) {
  /** Goes with AC. */
  static final Diagnosis NONE = of(Role.PROGRAM, "");

  /** One that does not depend on the machine's load. */
  public Diagnosis(Role culprit, long outputLine, String detail) {
    this(culprit, outputLine, detail, false);
  }

  static Diagnosis of(Role culprit, String detail) {
    return new Diagnosis(culprit, OutputFault.NO_LINE, detail);
  }

  /** The same, with a remark after its detail. */
  public Diagnosis withNote(String note) {
    return new Diagnosis(culprit, outputLine, detail + " (" + note + ")", mayBeTheMachine);
  }
}
