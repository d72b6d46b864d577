package casestream.pages.report;

import casestream.avro.VerdictCode;
import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import java.util.List;

/**
 * What a report shows of one failure.
 *
 * @param place its file and its cases
 */
public record FailureCard(
    String program,
    String place,
    VerdictCode verdict,
    String detail,
    Drawing drawing,
    List<Listing> listings) {
  /**
   * The picture of a failure, or why there is none.
   *
   * @param drawnCase the case that is drawn, if the input has several; otherwise 0
   */
  public record Drawing(Html picture, long drawnCase, Omission omission) {
    static Drawing none(Omission why) {
      return new Drawing(Html.EMPTY, 0, why);
    }
  }

  /** A reason to leave a picture out that the page mentions. */
  public enum Omission {
    NONE,
    ILLEGAL_INPUT,
    PAGE_TOO_LARGE
  }
}
