package casestream.pages.sketch;

import casestream.pages.failure.FailureTexts;
import casestream.pages.failure.FindingView;
import casestream.pages.html.Html;
import casestream.pipeline.verdicts.Finding;
import casestream.spec.sketch.Sketch;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The page of a failure: its verdict, the graphs and grids of its input, and its texts. */
public final class SketchPage {
  private SketchPage() {}

  /** Writes the page. The same finding and sketches always give the same bytes. */
  public static void write(Finding finding, List<Sketch> sketches, OutputStream page)
      throws IOException {
    Html pictures =
        Html.render("sketch/sketches.jte", sketches.stream().map(SketchPage::draw).toList());
    FindingView.pageOf(finding, "", pictures, FailureTexts.Expected.UNKNOWN)
        .withStyleSheet("sketch.css")
        .writeTo(page);
  }

  private static Html draw(Sketch sketch) {
    return sketch instanceof Sketch.Graph graph
        ? Html.render("sketch/graph.jte", GraphFigure.of(graph))
        : Html.render("sketch/grid.jte", GridFigure.of((Sketch.Grid) sketch));
  }
}
