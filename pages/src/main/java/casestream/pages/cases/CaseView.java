package casestream.pages.cases;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page of one case shows.
 *
 * @param position such as {@code case 2 of 3}
 * @param files the names of the input and of any output
 * @param judgement null if there is no output
 */
public record CaseView(
    String problem,
    String position,
    String files,
    @Nullable Judgement judgement,
    Html picture,
    List<Listing> listings) {
  /** The verdict on the case. {@code context} says how the other cases did. */
  public record Judgement(boolean right, String reason, String context) {}
}
