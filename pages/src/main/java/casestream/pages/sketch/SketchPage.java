package casestream.pages.sketch;

import casestream.pages.html.Html;
import casestream.pages.html.Listing;
import casestream.pages.html.Page;
import casestream.pipeline.verdicts.Finding;
import casestream.problems.text.InputSource;
import casestream.spec.sketch.Sketch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The page of a failure: its verdict, the graphs and grids of its input, and its texts. */
public final class SketchPage {
  private static final int REASON_CHARS = 1_000;

  private SketchPage() {}

  /** Writes the page. The same finding and sketches always give the same bytes. */
  public static void write(Finding finding, List<Sketch> sketches, OutputStream page)
      throws IOException {
    SketchView view =
        new SketchView(
            finding.verdict().name(),
            Html.clip(finding.diagnosis().detail(), REASON_CHARS),
            sketches.stream().map(SketchPage::draw).toList(),
            listings(finding));
    Page.of("Failing input, " + view.verdict(), Html.render("sketch/page.jte", view))
        .withStyleSheet("sketch.css")
        .writeTo(page);
  }

  private static Html draw(Sketch sketch) {
    return sketch instanceof Sketch.Graph graph
        ? Html.render("sketch/graph.jte", GraphFigure.of(graph))
        : Html.render("sketch/grid.jte", GridFigure.of((Sketch.Grid) sketch));
  }

  private static List<Listing> listings(Finding finding) throws IOException {
    List<Listing> listings = new ArrayList<>();
    listings.add(Listing.of("Input", InputSource.of(finding.input())));
    if (Files.size(finding.expected()) > 0) {
      listings.add(Listing.of("Expected output", InputSource.of(finding.expected())));
    }
    long wrongLine = finding.diagnosis().outputLine();
    listings.add(
        Listing.of("Actual output", InputSource.of(finding.actual()), Listing.Span.ALL, wrongLine));
    return listings;
  }
}
