package casestream.cli.pages;

import casestream.problems.CaseReader;
import casestream.problems.Judging;
import casestream.problems.text.InputException;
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
record Survey(long cases, long firstWrong, Optional<String> fault) {

  static <C> Survey of(CaseFiles<C, ?> files) throws IOException, InputException {
    try (Tokens tokens = files.tokens()) {
      CaseReader<C> reader = files.problem().reader(tokens, files.limits());
      AtomicLong read = new AtomicLong();
      CaseReader<C> counting =
          () -> {
            C next = reader.next();
            read.addAndGet(next == null ? 0 : 1);
            return next;
          };
      Optional<String> fault = Optional.empty();
      if (files.output() != null) {
        try (InputStream output = files.openOutput()) {
          fault = Judging.checkAll(files.problem(), counting, OutputTokens.saved(output));
        }
      }
      long firstWrong = fault.isPresent() ? read.get() : 0;
      for (boolean more = files.output() == null || fault.isPresent(); more; ) {
        more = counting.next() != null;
      }
      return new Survey(read.get(), firstWrong, fault);
    }
  }

  /** The case to show when none is asked for. */
  long mostTelling() {
    return Math.max(1, firstWrong);
  }
}
