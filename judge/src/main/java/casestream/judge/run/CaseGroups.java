package casestream.judge.run;

import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import casestream.sandbox.Cancellation;
import casestream.sandbox.ResourceLimits;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Packs cases of a built-in problem into one input, and judges a program's output for it. */
final class CaseGroups<C> {
  /** Far below any time limit, yet enough to make starting a process cheap beside it. */
  private static final long OUTPUT_BYTES = 400_000;

  private final Workspace workspace;
  private final Problem<C, ?> problem;
  private final Cancellation cancellation;

  CaseGroups(Workspace workspace, Problem<C, ?> problem, Cancellation cancellation) {
    this.workspace = workspace;
    this.problem = problem;
    this.cancellation = cancellation;
  }

  /** Where the group that starts at {@code from} ends. It has at least one case. */
  int end(List<C> cases, int from, ResourceLimits limits) {
    long room = Math.min(OUTPUT_BYTES, limits.outputBytes() / 2);
    int end = from;
    while (end < cases.size() && end - from < problem.casesPerInput()) {
      room -= problem.cost(cases.get(end)).outputBytes();
      if (room < 0 && end > from) {
        break;
      }
      end++;
    }
    return end;
  }

  /** Runs the program once on all these cases. */
  Trial judge(JudgeSetup setup, List<C> cases) throws IOException {
    return workspace.confirmed(() -> runAndCheck(setup, cases), cancellation);
  }

  private Trial runAndCheck(JudgeSetup setup, List<C> cases) throws IOException {
    try (OutputStream out =
        new FileOutputStream(workspace.scratch.renew(workspace.input).toFile())) {
      JudgeFormat.writeInput(problem, cases, new TextSink(out));
    }
    Trial trial = workspace.runProgram(setup, workspace.input, workspace.expected, cancellation);
    try {
      if (trial.verdict() == Verdict.AC) {
        Optional<OutputFault> fault;
        try (InputStream in = new FileInputStream(workspace.output.toFile())) {
          fault = JudgeFormat.checkAll(problem, JudgeFormat.readerOf(cases), new OutputTokens(in));
        }
        if (fault.isEmpty()) {
          return trial.with(Checking.DONE, workspace.empty);
        }
        trial = workspace.wrong(trial, fault.get());
      }
      try (OutputStream out =
          new FileOutputStream(workspace.answers.renew(workspace.expected).toFile())) {
        JudgeFormat.solveAll(problem, JudgeFormat.readerOf(cases), new TextSink(out));
      }
      return trial;
    } catch (InputException e) {
      throw new AssertionError("cases in memory are not parsed", e);
    }
  }
}
