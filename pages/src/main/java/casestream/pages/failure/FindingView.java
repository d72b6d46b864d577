package casestream.pages.failure;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import casestream.pages.html.Page;
import casestream.pipeline.verdicts.Finding;
import java.io.IOException;
import java.util.List;

/** What the page of a finding shows. The verdict and the reason are the finding's own. */
public record FindingView(
    String subject, String verdict, String reason, Html pictures, List<Listing> listings) {
  private static final int REASON_CHARS = 1_000;

  /** {@code subject} says what the pictures show, and may be empty. */
  public static Page pageOf(
      Finding finding, String subject, Html pictures, FailureTexts.Expected expected)
      throws IOException {
    FindingView view =
        new FindingView(
            subject,
            finding.verdict().name(),
            Html.clip(finding.diagnosis().detail(), REASON_CHARS),
            pictures,
            FailureTexts.of(finding).listings(expected));
    return Page.of("Failing input, " + view.verdict, Html.render("failure/page.jte", view));
  }
}
