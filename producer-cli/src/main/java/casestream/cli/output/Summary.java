package casestream.cli.output;

import casestream.pipeline.collect.RunResult;
import casestream.pipeline.collect.WrittenAnswers;
import casestream.pipeline.messages.Severity;
import casestream.pipeline.verdicts.JudgedRun;
import java.io.IOException;
import java.util.Map;

/** The last thing that a command prints. */
public interface Summary {
  /** The summary of answer files or of verdicts, whichever the run gave. */
  static Summary of(RunResult result) {
    return result instanceof JudgedRun judged
        ? new VerdictSummary(judged)
        : new AnswerSummary((WrittenAnswers) result);
  }

  /** Prints the part that is for people. */
  void describe(ResultPrinter printer) throws IOException;

  Map<String, Object> toJson();

  Severity severity();
}
