package casestream.judge.run;

import casestream.ctd.ValidatorRun;
import casestream.judge.compare.Quoting;
import casestream.judge.program.Language;
import casestream.sandbox.Exit;

/** Translates the exit of the Checktestdata interpreter, which knows no {@link Convention}. */
final class CtdExit {
  private CtdExit() {}

  /**
   * The exit of the set-up's validator, as if it kept the set-up's convention. Only a rejection by
   * the script says no. The exit of any other kind of validator is returned as it is.
   */
  static ProgramExit inConvention(ProgramExit ended, JudgeSetup setup) {
    if (setup.get(Role.VALIDATOR).language().method() != Language.BuildMethod.CTD) {
      return ended;
    }
    Exit exit = ended.exit();
    if (ended.endedWell()) {
      Exit accepting =
          new Exit(
              exit.cause(),
              setup.convention().acceptingCode(),
              exit.cpuMicros(),
              exit.peakKib(),
              exit.stderr());
      return new ProgramExit(accepting, ended.verdict(), ended.description(), "");
    }
    if (exit.hasCode(ValidatorRun.REJECTED)) {
      return ended;
    }
    String description =
        exit.hasCode(ValidatorRun.SCRIPT_FAULT)
            ? "is at fault: " + Quoting.line(exit.message())
            : ended.description();
    return new ProgramExit(exit, Verdict.JE, description, "");
  }
}
