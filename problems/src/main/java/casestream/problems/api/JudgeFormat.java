package casestream.problems.api;

import casestream.problems.text.InputException;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.TextSink;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Whole inputs and outputs in the judge's format, for any problem. */
public final class JudgeFormat {
  private JudgeFormat() {}

  /** Writes one input that holds these cases, and flushes it. */
  public static <C> void writeInput(Problem<C, ?> problem, List<C> cases, TextSink out)
      throws IOException {
    problem.writeHeader(cases.size(), out);
    for (C testCase : cases) {
      problem.writeCase(testCase, out);
    }
    out.flush();
  }

  /**
   * Solves cases as they are read, and returns their number. The answers that precede an input
   * error are flushed too.
   */
  public static <C, A> long solveAll(Problem<C, A> problem, CaseReader<C> cases, TextSink out)
      throws IOException, InputException {
    long solved = 0;
    try {
      for (C testCase = cases.next(); testCase != null; testCase = cases.next()) {
        problem.writeAnswer(++solved, problem.solve(testCase), out);
      }
    } finally {
      out.flush();
    }
    return solved;
  }

  /** The first fault of an output, with its case and its line; empty if the output is right. */
  public static <C> Optional<OutputFault> checkAll(
      Problem<C, ?> problem, CaseReader<C> cases, OutputTokens output)
      throws IOException, InputException {
    long number = 0;
    for (C testCase = cases.next(); testCase != null; testCase = cases.next()) {
      Optional<OutputFault> fault = problem.check(++number, testCase, output);
      if (fault.isPresent()) {
        return Optional.of(fault.get().prefixed("case " + number + ", "));
      }
    }
    return output.advance()
        ? Optional.of(
            output.mismatch("the end of the output").prefixed("after case " + number + ", "))
        : Optional.empty();
  }

  /** A reader of cases that are already in memory. */
  public static <C> CaseReader<C> readerOf(List<C> cases) {
    Iterator<C> rest = cases.iterator();
    return () -> rest.hasNext() ? rest.next() : null;
  }
}
