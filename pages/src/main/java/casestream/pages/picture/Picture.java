package casestream.pages.picture;

import casestream.pages.html.Html;
import casestream.problems.api.Problem;
import casestream.problems.text.OutputTokens;
import java.io.IOException;

/** The drawing of one case. */
public interface Picture {

  /**
   * Draws the case with an answer, which may be any garbage.
   *
   * @param given whether the answer is a user's, and not that of {@link Problem#solve}
   * @param id no other picture of the page has it
   */
  Html draw(OutputTokens answer, boolean given, String id) throws IOException;

  /** Passes over an answer to this case, and returns its words. A right one has {@code words}. */
  default long skip(OutputTokens answer, long words) throws IOException {
    return advance(answer, words);
  }

  /** Passes over at most {@code words} words, and returns how many there were. */
  static long advance(OutputTokens output, long words) throws IOException {
    long passed = 0;
    while (passed < words && output.advance()) {
      passed++;
    }
    return passed;
  }
}
