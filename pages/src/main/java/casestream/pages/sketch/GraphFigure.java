package casestream.pages.sketch;

import casestream.pipeline.messages.Quantities;
import casestream.spec.sketch.Sketch;
import java.util.List;

/**
 * What the picture of a graph shows. Each component is a drawing of its own, so that the browser
 * can wrap them to the width of the page.
 *
 * @param summary such as {@code 4 vertices, 5 directed edges}
 */
public record GraphFigure(String title, String summary, List<Drawing> components) {
  static GraphFigure of(Sketch.Graph graph) {
    int size = graph.labels().size();
    String summary =
        (size == 1 ? "1 vertex, " : size + " vertices, ")
            + Quantities.count(graph.edges().size(), graph.directed() ? "directed edge" : "edge");
    return new GraphFigure(
        graph.title(), summary, Component.allOf(graph).stream().map(Drawing::of).toList());
  }
}
