package casestream.judge.run;

import java.util.List;

/**
 * What a test is run with, beyond its input and the limits.
 *
 * @param passes the most times that the program runs on it; 1 is ordinary
 * @param args for the program under test, and for the reference
 * @param files for the working folder of those two
 * @param scored whether the checker or the interactor may give a score
 * @param phrases to look for in judgemessage.txt
 */
public record Conditions(
    int passes,
    List<String> args,
    TestFiles files,
    JuryLimits juryLimits,
    boolean scored,
    List<String> phrases) {
  /** Those of an ordinary test. */
  public static final Conditions NONE =
      new Conditions(1, List.of(), TestFiles.NONE, JuryLimits.NONE, false, List.of());

  public Conditions withFiles(TestFiles others) {
    return new Conditions(passes, args, others, juryLimits, scored, phrases);
  }
}
