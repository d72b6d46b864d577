package casestream.pages.cases;

import casestream.pipeline.encoding.SavedOutput;
import casestream.problems.api.CaseReader;
import casestream.problems.api.JudgeFormat;
import casestream.problems.text.InputException;
import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What one reading of a whole input and its output finds.
 *
 * @param firstWrong the case that {@code fault} is in, or 0; surplus output counts against the
 *     last, and a byte order mark against the first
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
      InputSource output = files.output();
      Optional<OutputFault> ofWords = Optional.empty();
      if (output != null) {
        try (InputStream printed = output.open()) {
          ofWords = JudgeFormat.checkAll(files.problem(), counting, SavedOutput.words(printed));
        }
      }
      Optional<OutputFault> fault = output == null ? ofWords : SavedOutput.fault(output, ofWords);
      long firstWrong = ofWords.isPresent() ? read.get() : fault.isPresent() ? 1 : 0;
      for (boolean more = output == null || ofWords.isPresent(); more; ) {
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
