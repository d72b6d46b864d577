package casestream.judge.run;

import casestream.judge.build.BuildCache;
import casestream.judge.build.Executable;
import casestream.judge.feedback.JuryFeedback;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import casestream.sandbox.Exit;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Judges one run against an interactor. The side that fails first decides the verdict. */
final class InteractivePass implements Closeable {
  private static final String DEADLOCK =
      "was waiting for the interactor, which was waiting for it: a deadlock, or a missing flush";

  private final Workspace workspace;
  private final DialogueRunner runner;

  InteractivePass(BuildCache builds, Workspace workspace) throws IOException {
    this.workspace = workspace;
    runner = new DialogueRunner(builds, workspace);
  }

  /** Runs the program in {@code role}, and judges all that the interactor can. */
  Pass run(
      JudgeSetup setup, Role role, boolean underTest, Pass.Given test, Cancellation cancellation)
      throws IOException {
    Executable solver = setup.get(role);
    DialogueRunner.Result result =
        converse(
            setup,
            setup.solving(solver, role, null, workspace.output, underTest),
            test,
            cancellation);
    if (solver.hasDebugChecks() && decides(result) && result.solver().mayBeTheChecksFault()) {
      solver = solver.withoutDebugChecks(cancellation);
      result =
          converse(
              setup,
              setup.solving(solver, role, null, workspace.output, underTest),
              test,
              cancellation);
      workspace.ranWithoutDebugChecks(result.solver());
    }
    test.transcript().add(result.transcript());
    Ruling ruling = result.ruling();
    if (decides(result)) {
      boolean wasDeadlocked =
          result.ending().wasDeadlocked() && result.solver().exit().cause() == Exit.Cause.WALL;
      ProgramExit ended =
          wasDeadlocked ? result.solver().withDescription(DEADLOCK) : result.solver();
      return new Pass(
          workspace
              .trialOf(ended, test.input(), test.answer())
              .withFeedback(JuryFeedback.ofPhrases(ruling.feedback().phrases())),
          null);
    }
    Trial run = workspace.trialOf(result.solver(), test.input(), test.answer());
    if (ruling.verdict() == Verdict.JE && result.ending().brokePipe()) {
      String why = "the program ended while the interactor was still writing to it";
      return new Pass(workspace.wrong(run, new OutputFault(OutputFault.NO_LINE, why)), null);
    }
    return new Pass(workspace.ruled(run, ruling), ruling.nextPass());
  }

  /** What the testlib interactor of the latest run wrote for the checker, copied to a file. */
  Path takeInteractorsOutput(Path to) throws IOException {
    Path written = Arguments.ownOutputIn(runner.interactorsFolder());
    return Files.isRegularFile(written, LinkOption.NOFOLLOW_LINKS)
        ? Workspace.copy(written, to)
        : Files.write(to, new byte[0]);
  }

  /** Whether the solver failed, and the interactor had not failed it or failed itself before. */
  private static boolean decides(DialogueRunner.Result result) {
    Exit.Cause cause = result.solver().exit().cause();
    boolean interactorFailedFirst =
        result.ruling().verdict() != Verdict.AC && result.ending().interactorWasFirst();
    return cause == Exit.Cause.NOT_STARTED
        || (!result.solver().endedWell() && !interactorFailedFirst);
  }

  private DialogueRunner.Result converse(
      JudgeSetup setup, RunRequest solver, Pass.Given test, Cancellation cancellation)
      throws IOException {
    // Called by the wrong convention, a testlib interactor would write over the user's answer.
    Path answer = Workspace.copy(test.answer(), workspace.answers.file("interactors-answer"));
    Path input = Workspace.copy(test.input(), workspace.answers.file("interactors-input"));
    Arguments args =
        setup.convention() == Convention.ICPC
            ? new Arguments(List.of(input, answer), true, setup.compareArgs())
            : new Arguments(
                test.answer().equals(workspace.empty)
                    ? List.of(input, Arguments.OWN_OUTPUT)
                    : List.of(input, Arguments.OWN_OUTPUT, answer),
                false,
                List.of());
    RunRequest interactor =
        new RunRequest(
            setup.get(Role.INTERACTOR),
            args,
            null,
            workspace.juryOutput,
            setup.limitsOf(Role.INTERACTOR),
            ProblemFiles.NONE,
            false,
            Pass.feedbackOf(test.earlier()));
    return runner.run(
        solver,
        interactor,
        (ended, folder) ->
            new RulingReader(setup, Role.INTERACTOR, ended, "", folder, test.earlier()).read(),
        cancellation);
  }

  @Override
  public void close() throws IOException {
    runner.close();
  }
}
