package casestream.judge.run;

import casestream.judge.build.Executable;
import casestream.judge.compare.CheckerMessage;
import casestream.judge.compare.DefaultComparison;
import casestream.problems.text.OutputFault;
import casestream.sandbox.Cancellation;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges the output of a run that ended well, by the set-up's checker or by comparison. */
final class OutputChecker {
  private final Workspace workspace;

  /** The checker that has been asked about an empty output. */
  private @Nullable Executable probed;

  OutputChecker(Workspace workspace) {
    this.workspace = workspace;
  }

  Trial check(JudgeSetup setup, Trial run, Cancellation cancellation) throws IOException {
    if (!setup.has(Role.CHECKER)) {
      DefaultComparison comparison = DefaultComparison.parse(setup.compareArgs());
      Optional<OutputFault> difference = comparison.difference(run.expected(), run.output());
      if (difference.isPresent()) {
        return workspace.wrong(run, difference.get());
      }
      comparison
          .toleratedInteger()
          .ifPresent(text -> workspace.warn(Warning.TOLERATED_INTEGER, text));
      return run;
    }
    CheckerCall call = new CheckerCall(workspace, setup, cancellation);
    CheckerCall.Ruling ruling = call.on(run.input(), run.expected(), run.output());
    if (ruling.verdict() == Verdict.AC) {
      probe(call, run);
      return run;
    }
    return ruling.verdict() == Verdict.WA
        ? workspace.wrong(
            run, new OutputFault(CheckerMessage.lineIn(ruling.reason()), ruling.reason()))
        : workspace.checkerError(run, ruling.reason(), ruling.checker());
  }

  /** A checker that is called by the wrong convention accepts everything, so it is tried once. */
  private void probe(CheckerCall call, Trial accepted) throws IOException {
    Executable checker = call.setup().get(Role.CHECKER);
    boolean hasSomething = !Trial.isBlank(accepted.expected()) || !Trial.isBlank(accepted.output());
    boolean expectsNothing =
        Trial.isBlank(accepted.expected()) && !accepted.expected().equals(workspace.empty);
    if (checker.equals(probed) || !hasSomething || expectsNothing) {
      return;
    }
    probed = checker;
    if (call.on(accepted.input(), accepted.expected(), workspace.empty).verdict() == Verdict.AC) {
      workspace.warn(
          Warning.CHECKER_ACCEPTS_NOTHING,
          "the checker accepts an empty output, so it may accept anything"
              + (call.setup().convention() == Convention.TESTLIB
                  ? "; if it prints a score, as checkers for CMS do, give --checker-style cms"
                  : ""));
    }
  }
}
