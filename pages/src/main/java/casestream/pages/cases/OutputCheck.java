package casestream.pages.cases;

import casestream.problems.api.CaseReader;
import casestream.problems.api.JudgeFormat;
import casestream.problems.text.InputException;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What one reading of a whole input and its output finds.
 *
 * @param firstWrong the case that {@code fault} is in, or 0; surplus output counts against the last
 */
public record OutputCheck(long cases, long firstWrong, Optional<OutputFault> fault) {

  public static <C> OutputCheck of(CaseFiles<C, ?> files) throws IOException, InputException {
    try (Tokens tokens = files.tokens()) {
      CaseReader<C> reader = files.problem().reader(tokens, files.limits());
      AtomicLong read = new AtomicLong();
      CaseReader<C> counting =
          () -> {
            C next = reader.next();
            read.addAndGet(next == null ? 0 : 1);
            return next;
          };
      Optional<OutputFault> fault = Optional.empty();
      if (files.output() != null) {
        try (InputStream output = files.openOutput()) {
          fault = JudgeFormat.checkAll(files.problem(), counting, OutputTokens.saved(output));
        }
      }
      long firstWrong = fault.isPresent() ? read.get() : 0;
      for (boolean more = files.output() == null || fault.isPresent(); more; ) {
        more = counting.next() != null;
      }
      return new OutputCheck(read.get(), firstWrong, fault);
    }
  }

  /** The case to show when none is asked for. */
  public long defaultCase() {
    return Math.max(1, firstWrong);
  }
}
