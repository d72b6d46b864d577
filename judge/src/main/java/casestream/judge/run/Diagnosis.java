package casestream.judge.run;

import casestream.problems.text.OutputFault;

/**
 * Why a verdict is not AC.
 *
 * @param culprit the program that failed: the one under test or, for JE, usually one of the jury
 * @param outputLine the line of the output that is wrong, or {@link OutputFault#NO_LINE}
 * @param detail for people, in one line
 */
public record Diagnosis(Role culprit, long outputLine, String detail) {
  /** Goes with AC. */
  static final Diagnosis NONE = of(Role.PROGRAM, "");

  static Diagnosis of(Role culprit, String detail) {
    return new Diagnosis(culprit, OutputFault.NO_LINE, detail);
  }

  /** The same, with a remark after its detail. */
  public Diagnosis withNote(String note) {
    return new Diagnosis(culprit, outputLine, detail + " (" + note + ")");
  }
}
