package casestream.judge.run;

import casestream.judge.build.BuildCache;
import casestream.judge.feedback.FeedbackFolder;
import casestream.judge.feedback.JuryFeedback;
import casestream.judge.feedback.Transcript;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Deletion;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs the program on one test as often as the jury asks, and judges each run. */
final class Passes implements Closeable {
  private final BuildCache builds;
  private final Workspace workspace;
  private final OutputChecker checker;
  private @Nullable InteractivePass interactive;

  Passes(BuildCache builds, Workspace workspace, OutputChecker checker) {
    this.builds = builds;
    this.workspace = workspace;
    this.checker = checker;
  }

  /** {@code answer} is {@link Workspace#empty} if there is none. */
  Trial judge(JudgeSetup setup, Path input, Path answer, Cancellation cancellation)
      throws IOException {
    int most = setup.conditions().passes();
    Transcript transcript = new Transcript();
    Pass pass = judgePass(setup, new Pass.Given(input, answer, null, transcript), cancellation);
    Trial trial = pass.trial();
    int number = 1;
    for (; pass.next() != null && number < most; number++) {
      Path nextInput = pass.next().takeNextInput(workspace.scratch.file("pass-input"));
      // The checker's folder is also the program's, and is about to be emptied.
      Deletion.delete(workspace.answers.file("feedback"));
      FeedbackFolder kept = pass.next().copyInto(workspace.answers.file("feedback"));
      transcript.endPass();
      pass = judgePass(setup, new Pass.Given(nextInput, answer, kept, transcript), cancellation);
      JuryFeedback feedback = pass.trial().feedback();
      boolean juryIsSilent =
          feedback.equals(JuryFeedback.NONE) && pass.trial().verdict() != Verdict.AC;
      trial =
          pass.trial()
              .after(trial)
              .withFeedback(
                  juryIsSilent ? JuryFeedback.ofPhrases(trial.feedback().phrases()) : feedback);
    }
    if (pass.next() != null) {
      trial = withTooManyPasses(setup, trial);
    } else if (most > 1 && trial.verdict() != Verdict.AC) {
      trial = trial.withNote("in pass " + number);
    }
    return most > 1 || setup.has(Role.INTERACTOR) ? withTranscript(trial, transcript) : trial;
  }

  /**
   * Runs the program or the reference against the interactor, for an answer. If the trial is AC,
   * its output is {@code to}, with what a testlib interactor wrote for the checker.
   */
  Trial solve(JudgeSetup setup, Role role, Path input, Path to, Cancellation cancellation)
      throws IOException {
    Pass.Given test = new Pass.Given(input, workspace.empty, null, new Transcript());
    Trial trial = interactive().run(setup, role, false, test, cancellation).trial();
    return withTranscript(
        trial.verdict() == Verdict.AC
            ? trial.withOutput(interactive().takeInteractorsOutput(to))
            : trial,
        test.transcript());
  }

  private Pass judgePass(JudgeSetup setup, Pass.Given test, Cancellation cancellation)
      throws IOException {
    if (setup.has(Role.INTERACTOR)) {
      return judgeInteraction(setup, test, cancellation);
    }
    Trial run = workspace.runProgram(setup, test.input(), test.answer(), cancellation);
    if (setup.conditions().passes() > 1) {
      test.transcript().add(Transcript.Speaker.JURY, test.input());
      test.transcript().add(Transcript.Speaker.PROGRAM, run.output());
    }
    return run.verdict() == Verdict.AC
        ? checker.check(setup, run, test.earlier(), cancellation)
        : new Pass(run, null);
  }

  private Pass judgeInteraction(JudgeSetup setup, Pass.Given test, Cancellation cancellation)
      throws IOException {
    Pass pass = interactive().run(setup, Role.PROGRAM, true, test, cancellation);
    Trial run = pass.trial();
    // An interactor that gives points has had the last word.
    if (run.verdict() != Verdict.AC || !setup.has(Role.CHECKER) || run.feedback().isScored()) {
      return pass;
    }
    Path written =
        interactive().takeInteractorsOutput(workspace.answers.file("interactors-output"));
    Trial checked = checker.check(setup, run.withOutput(written), null, cancellation).trial();
    return new Pass(
        checked.verdict() == Verdict.AC ? checked.withOutput(run.output()) : checked, null);
  }

  private Trial withTooManyPasses(JudgeSetup setup, Trial trial) throws IOException {
    Role role = setup.has(Role.INTERACTOR) ? Role.INTERACTOR : Role.CHECKER;
    int most = setup.conditions().passes();
    if (most == 1) {
      workspace.warn(
          Warning.NEXT_PASS_IGNORED,
          "the %s wrote nextpass.in, but the problem has one pass, so no other was judged; outside a package, give --passes N"
              .formatted(role.word()));
      return trial;
    }
    String why = "the %s asked for more than %d passes".formatted(role.word(), most);
    return workspace
        .overrule(trial, Verdict.JE, Diagnosis.of(role, why), workspace.empty)
        .withFeedback(JuryFeedback.NONE);
  }

  private Trial withTranscript(Trial trial, Transcript transcript) throws IOException {
    return trial.withTranscript(
        transcript.save(workspace.answers.renew(workspace.answers.file("transcript"))));
  }

  private InteractivePass interactive() throws IOException {
    if (interactive == null) {
      interactive = new InteractivePass(builds, workspace);
    }
    return interactive;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(interactive);
  }
}
