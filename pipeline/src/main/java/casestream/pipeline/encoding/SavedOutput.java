package casestream.pipeline.encoding;

import casestream.problems.text.InputSource;
import casestream.problems.text.OutputFault;
import casestream.problems.text.OutputTokens;
import casestream.problems.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * An output in a file, which gets the verdict that it would get if a program printed it. A byte
 * order mark makes it wrong. The text after the mark is still checked, because the mark may not be
 * the program's.
 */
public final class SavedOutput {
  private SavedOutput() {}

  /** The words after any mark. The caller closes the stream. */
  public static OutputTokens words(InputStream output) throws IOException {
    return new OutputTokens(SavedText.asUtf8(output));
  }

  /** The fault of the whole output, given the fault of its {@link #words}. */
  public static Optional<OutputFault> fault(InputSource output, Optional<OutputFault> ofWords)
      throws IOException {
    Optional<String> mark = ByteOrderMarks.of(output);
    if (mark.isEmpty()) {
      return ofWords;
    }
    String cause =
        "the output starts with %s, which an editor or a shell may have added when saving it"
            .formatted(mark.get());
    return Optional.of(
        ofWords
            .map(fault -> fault.prefixed(cause + "; it is also wrong without the mark: "))
            .orElse(new OutputFault(1, cause + "; as UTF-8 without the mark, it is right")));
  }
}
