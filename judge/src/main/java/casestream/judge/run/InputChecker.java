package casestream.judge.run;

import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Runs the validator of a set-up, and tells a rejection of the input from a fault of its own. */
record InputChecker(Workspace workspace) {

  boolean accepts(JudgeSetup setup, Path input, Cancellation cancellation) throws IOException {
    return setup
        .convention()
        .accepts(run(setup, Arguments.NONE, TestFiles.NONE, input, cancellation));
  }

  /** The trial of an input that is not accepted; empty if it is. */
  Optional<Trial> refusal(JudgeSetup setup, Path input, Cancellation cancellation)
      throws IOException {
    ProgramExit ended = run(setup, Arguments.NONE, TestFiles.NONE, input, cancellation);
    if (setup.convention().accepts(ended)) {
      return Optional.empty();
    }
    Trial error =
        workspace.juryError(Role.VALIDATOR, rejection(ended, setup.convention()), ended, input);
    return Optional.of(
        saysNo(ended) ? error.with(Checking.INPUT_REJECTED, workspace.empty) : error);
  }

  InputCheck check(
      JudgeSetup setup, Arguments args, TestFiles files, Path input, Cancellation cancellation)
      throws IOException {
    ProgramExit ended = run(setup, args, files, input, cancellation);
    if (setup.convention().accepts(ended)) {
      return new InputCheck(InputCheck.Result.ACCEPTED, "");
    }
    return new InputCheck(
        saysNo(ended) && !ended.overran() ? InputCheck.Result.REJECTED : InputCheck.Result.FAILED,
        rejection(ended, setup.convention()));
  }

  private ProgramExit run(
      JudgeSetup setup, Arguments args, TestFiles files, Path input, Cancellation cancellation)
      throws IOException {
    ProgramExit ended =
        workspace.runJury(setup, Role.VALIDATOR, args, input, files::copyInto, cancellation);
    return CtdExit.inConvention(ended, setup);
  }

  /** A validator that uses assert rejects an input by aborting, so a signal counts too. */
  private static boolean saysNo(ProgramExit validator) {
    Exit.Cause cause = validator.exit().cause();
    return validator.verdict() != Verdict.JE
        && (cause == Exit.Cause.EXITED || cause == Exit.Cause.SIGNALLED);
  }

  private String rejection(ProgramExit ended, Convention convention) throws IOException {
    if (!saysNo(ended) || ended.exit().cause() != Exit.Cause.EXITED) {
      return "the validator " + ended.description();
    }
    String said = workspace.messageOf(ended);
    return "the validator rejected the input (exit code %d)%s%s"
        .formatted(
            ended.exit().code(),
            said.isEmpty() ? "" : ": " + said,
            convention.conventionHint(ended));
  }
}
