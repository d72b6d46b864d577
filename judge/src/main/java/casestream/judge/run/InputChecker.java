package casestream.judge.run;

import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Runs the validators of a set-up, and tells a rejection of the input from a fault of their own.
 */
record InputChecker(Workspace workspace) {
  boolean accepts(JudgeSetup setup, Path input, Cancellation cancellation) throws IOException {
    for (Validator validator : setup.allValidators()) {
      if (!setup.convention().accepts(run(setup, validator, TestFiles.NONE, input, cancellation))) {
        return false;
      }
    }
    return true;
  }

  /** The trial of an input that is not accepted; empty if it is. */
  Optional<Trial> refusal(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    for (Validator validator : setup.allValidators()) {
      ProgramExit ended = run(setup, validator, TestFiles.NONE, input, cancellation);
      if (!setup.convention().accepts(ended)) {
        Trial error =
            workspace.juryError(
                Role.VALIDATOR, rejection(validator, ended, setup.convention()), ended, input);
        return Optional.of(
            saysNo(ended) ? error.with(Checking.INPUT_REJECTED, workspace.empty) : error);
      }
    }
    return Optional.empty();
  }

  InputCheck check(
      JudgeSetup setup, Validator validator, TestFiles files, Path input, Cancellation cancellation)
      throws IOException {
    ProgramExit ended = run(setup, validator, files, input, cancellation);
    if (setup.convention().accepts(ended)) {
      return new InputCheck(InputCheck.Result.ACCEPTED, "");
    }
    return new InputCheck(
        saysNo(ended) && !ended.overran() ? InputCheck.Result.REJECTED : InputCheck.Result.FAILED,
        rejection(validator, ended, setup.convention()));
  }

  private ProgramExit run(
      JudgeSetup setup, Validator validator, TestFiles files, Path input, Cancellation cancellation)
      throws IOException {
    JudgeSetup own = setup.with(Role.VALIDATOR, validator.program());
    ProgramExit ended =
        workspace.runJury(
            own,
            Role.VALIDATOR,
            Arguments.of(validator.args()),
            input,
            files::copyInto,
            cancellation);
    return CtdExit.inConvention(ended, own);
  }

  /** A validator that uses assert rejects an input by aborting, so a signal counts too. */
  private static boolean saysNo(ProgramExit validator) {
    Exit.Cause cause = validator.exit().cause();
    return validator.verdict() != Verdict.JE
        && (cause == Exit.Cause.EXITED || cause == Exit.Cause.SIGNALLED);
  }

  private String rejection(Validator validator, ProgramExit ended, Convention convention)
      throws IOException {
    if (!saysNo(ended) || ended.exit().cause() != Exit.Cause.EXITED) {
      return validator.describe() + " " + ended.description();
    }
    String said = workspace.messageOf(ended);
    return "%s rejected the input (exit code %d)%s%s"
        .formatted(
            validator.describe(),
            ended.exit().code(),
            said.isEmpty() ? "" : ": " + said,
            convention.conventionHint(ended));
  }
}
