package casestream.judge;

import casestream.problems.Judging;
import casestream.problems.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Packs cases of a built-in problem into one input, and judges a program's output for it. */
final class Groups<C> {
  /** Far below any time limit, yet enough to make starting a process cheap beside it. */
  private static final long OUTPUT_BYTES = 400_000;

  private final Bench bench;
  private final Problem<C, ?> problem;
  private final Runnable checkpoint;

  Groups(Bench bench, Problem<C, ?> problem, Runnable checkpoint) {
    this.bench = bench;
    this.problem = problem;
    this.checkpoint = checkpoint;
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
  Trial judge(Setup setup, List<C> cases) throws IOException {
    try (OutputStream out = new FileOutputStream(bench.scratch.renew(bench.input).toFile())) {
      Judging.writeInput(problem, cases, new TextSink(out));
    }
    Trial trial = bench.runProgram(setup, bench.input, bench.expected, checkpoint);
    try {
      if (trial.verdict() == Verdict.AC) {
        Optional<String> fault;
        try (InputStream in = new FileInputStream(bench.output.toFile())) {
          fault = Judging.checkAll(problem, Judging.readerOf(cases), new OutputTokens(in));
        }
        if (fault.isEmpty()) {
          return withoutExpected(trial);
        }
        trial = bench.wrong(trial, fault.get());
      }
      try (OutputStream out = new FileOutputStream(bench.scratch.renew(bench.expected).toFile())) {
        Judging.solveAll(problem, Judging.readerOf(cases), new TextSink(out));
      }
      return trial;
    } catch (InputException e) {
      throw new AssertionError("cases in memory are not parsed", e);
    }
  }

  private Trial withoutExpected(Trial run) {
    return new Trial(
        Verdict.AC,
        "",
        run.cpuMicros(),
        run.peakKib(),
        run.input(),
        bench.empty,
        run.output(),
        run.stderr());
  }
}
