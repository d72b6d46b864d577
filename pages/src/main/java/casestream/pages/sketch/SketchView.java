package casestream.pages.sketch;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import java.util.List;

/** What the page of a failure with sketches shows. */
public record SketchView(
    String verdict, String reason, List<Html> pictures, List<Listing> listings) {}
