package casestream.judge.run;

import casestream.judge.build.Executable;
import casestream.judge.compare.DefaultComparison;
import casestream.judge.feedback.FeedbackFolder;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges the output of a run that ended well, by the set-up's checker or by comparison. */
final class OutputChecker {
  private final Workspace workspace;

  /** The checker that has been asked about an empty output. */
  private @Nullable Executable probed;

  private boolean probedAcceptsEmptyOutput;

  OutputChecker(Workspace workspace) {
    this.workspace = workspace;
  }

  /** {@code earlier} is the feedback folder of the pass before, if there was one. */
  Pass check(
      JudgeSetup setup, Trial run, @Nullable FeedbackFolder earlier, Cancellation cancellation)
      throws IOException {
    if (!setup.has(Role.CHECKER)) {
      DefaultComparison comparison = DefaultComparison.parse(setup.compareArgs());
      Optional<OutputFault> difference = comparison.difference(run.expected(), run.output());
      if (difference.isPresent()) {
        return new Pass(workspace.wrong(run, difference.get()), null);
      }
      comparison
          .toleratedInteger()
          .ifPresent(text -> workspace.warn(Warning.TOLERATED_INTEGER, text));
      return new Pass(run, null);
    }
    Ruling ruling = ask(setup, run, earlier, cancellation);
    Pass pass = new Pass(workspace.ruled(run, ruling), ruling.nextPass());
    // After an interactor, or in one of several passes, an empty output may well be right.
    if (ruling.verdict() == Verdict.AC
        && setup.conditions().passes() == 1
        && !setup.has(Role.INTERACTOR)) {
      probe(setup, run, cancellation);
    }
    return pass;
  }

  private Ruling ask(
      JudgeSetup setup, Trial run, @Nullable FeedbackFolder earlier, Cancellation cancellation)
      throws IOException {
    Arguments args =
        switch (setup.convention()) {
          case TESTLIB ->
              new Arguments(List.of(run.input(), run.output(), run.expected()), false, List.of());
          case CMS ->
              new Arguments(List.of(run.input(), run.expected(), run.output()), false, List.of());
          case ICPC ->
              new Arguments(List.of(run.input(), run.expected()), true, setup.compareArgs());
        };
    Path stdin = setup.convention() == Convention.ICPC ? run.output() : null;
    ProgramExit ended =
        workspace.runJury(setup, Role.CHECKER, args, stdin, Pass.feedbackOf(earlier), cancellation);
    // Most checkers accept in silence, and most runs have no use for what they print.
    boolean needsPrinted =
        setup.convention() == Convention.CMS || !setup.convention().accepts(ended);
    return new RulingReader(
            setup,
            Role.CHECKER,
            ended,
            needsPrinted ? workspace.printedByJury() : "",
            new FeedbackFolder(workspace.latestFolder()),
            earlier)
        .read();
  }

  /** A checker that is called by the wrong convention accepts everything, so it is tried once. */
  private void probe(JudgeSetup setup, Trial accepted, Cancellation cancellation)
      throws IOException {
    Executable checker = setup.get(Role.CHECKER);
    boolean hasSomething = !Trial.isBlank(accepted.expected()) || !Trial.isBlank(accepted.output());
    boolean expectsNothing =
        Trial.isBlank(accepted.expected()) && !accepted.expected().equals(workspace.empty);
    if (!hasSomething || expectsNothing) {
      return;
    }
    if (!checker.equals(probed)) {
      Ruling ruling = ask(setup, accepted.withOutput(workspace.empty), null, cancellation);
      probed = checker;
      probedAcceptsEmptyOutput = ruling.verdict() == Verdict.AC && !ruling.feedback().isScored();
    }
    // Every trial gives the warning, since any one of them may be reused without the others.
    if (probedAcceptsEmptyOutput) {
      workspace.warn(
          Warning.CHECKER_ACCEPTS_NOTHING,
          "the checker accepts an empty output, so it may accept anything"
              + (setup.convention() == Convention.TESTLIB
                  ? "; if it prints a score, as checkers for CMS do, give --checker-style cms"
                  : ""));
    }
  }
}
