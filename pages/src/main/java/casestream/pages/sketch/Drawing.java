package casestream.pages.sketch;

import java.util.ArrayList;
import java.util.List;

/** A component with a place for everything. Its routes are in the order of its edges. */
public record Drawing(
    List<Vertex> vertices, List<Route> routes, List<Arrowhead> arrowheads, List<EdgeLabel> labels) {
  /** A narrow screen shrinks a drawing this far, where its text is 10 px, and then scrolls it. */
  private static final double LEAST_SCALE = 0.77;

  private static final int MARGIN = 5;

  /** The label of an edge, centred on a point of its route. */
  public record EdgeLabel(Label label, Point centre) {
    public Box box() {
      return label.box().at(centre);
    }
  }

  static Drawing of(Component component) {
    return component.isTree() ? new TreeLayout(component).draw() : GraphLayout.draw(component);
  }

  /** The part of the plane that is shown. */
  public Box frame() {
    List<Box> parts = new ArrayList<>();
    vertices.forEach(vertex -> parts.add(vertex.box()));
    labels.forEach(label -> parts.add(label.box()));
    routes.forEach(route -> route.points().forEach(point -> parts.add(new Box(point, 0, 0))));
    return Box.around(parts).grownBy(MARGIN);
  }

  public long leastWidth() {
    return Math.round(frame().width() * LEAST_SCALE);
  }
}
