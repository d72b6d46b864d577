package casestream.pipeline.direct;

import casestream.pipeline.encoding.SavedOutput;
import casestream.pipeline.messages.BadInputException;
import casestream.pipeline.messages.Listener;
import casestream.problems.api.CaseReader;
import casestream.problems.api.InputLimits;
import casestream.problems.api.JudgeFormat;
import casestream.problems.api.Problem;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.TextSink;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Solves or checks one input in this thread, with the reader, solver and writer that runs use. */
public record DirectSolving<C>(Problem<C, ?> problem, InputLimits limits, Listener listener) {
  /** Writes each answer as its case is read. */
  public void solve(InputSource input, OutputStream out) throws IOException, InputException {
    try (Tokens tokens = Tokens.open(input, listener::info)) {
      JudgeFormat.solveAll(problem, problem.reader(tokens, limits), new TextSink(out));
    }
  }

  /** Writes the states that lead to each answer. */
  public void trace(InputSource input, OutputStream out) throws IOException, InputException {
    if (!problem.canTrace()) {
      throw new BadInputException(problem.id() + " has no states to trace");
    }
    TextSink sink = new TextSink(out);
    try (Tokens tokens = Tokens.open(input, listener::info)) {
      CaseReader<C> cases = problem.reader(tokens, limits);
      long number = 0;
      for (C testCase = cases.next(); testCase != null; testCase = cases.next()) {
        problem.writeTrace(++number, testCase, sink);
        sink.flush();
      }
    }
  }

  /** The first fault of a saved output; empty if it is right. */
  public Optional<OutputFault> check(InputSource input, InputSource output)
      throws IOException, InputException {
    try (Tokens tokens = Tokens.open(input, listener::info);
        InputStream answers = output.open()) {
      CaseReader<C> cases = problem.reader(tokens, limits);
      Optional<OutputFault> fault =
          JudgeFormat.checkAll(problem, cases, SavedOutput.words(answers));
      // An output is not blamed for an input that turns out to be bad further on.
      for (boolean more = fault.isPresent(); more; ) {
        more = cases.next() != null;
      }
      return SavedOutput.fault(output, fault);
    }
  }
}
