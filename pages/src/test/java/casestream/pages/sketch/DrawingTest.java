package casestream.pages.sketch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import casestream.spec.sketch.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private final Random random = new Random(7);

  private static Drawing draw(Sketch.Graph connected) {
    List<Drawing> components = GraphFigure.of(connected).components();
    assertThat(components).hasSize(1);
    return components.get(0);
  }

  private Supplier<String> numbersBelow(long bound) {
    return () -> String.valueOf(random.nextLong(bound));
  }

  /** No text covers another, and each edge joins its own vertices and touches no other. */
  private static void assertReadable(Sketch.Graph graph) {
    Drawing drawing = draw(graph);
    List<Box> texts = new ArrayList<>();
    drawing.vertices().forEach(vertex -> texts.add(vertex.box()));
    drawing.labels().forEach(label -> texts.add(label.box()));
    for (int i = 0; i < texts.size(); i++) {
      assertThat(texts.subList(0, i)).as("%s", graph).noneMatch(texts.get(i)::overlaps);
    }
    assertThat(drawing.routes()).hasSameSizeAs(graph.edges());
    assertThat(drawing.arrowheads()).hasSize(graph.directed() ? graph.edges().size() : 0);
    for (int e = 0; e < graph.edges().size(); e++) {
      Sketch.Edge edge = graph.edges().get(e);
      Route route = drawing.routes().get(e);
      assertThat(drawing.vertices().get(edge.from() - 1).distanceTo(route.at(0)))
          .isCloseTo(0, within(0.5));
      assertThat(drawing.vertices().get(edge.to() - 1).distanceTo(route.at(route.length())))
          .isCloseTo(0, within(0.5));
      assertThat(drawing.vertices())
          .as("%s in %s", edge, graph)
          .noneMatch(
              v -> v.number() != edge.from() && v.number() != edge.to() && route.touches(v.box()));
    }
  }

  @Test
  void aTreeHangsFromItsLowestVertexWithParentsCentred() {
    List<Point> at =
        draw(Graphs.of(5, false, 3, 1, 1, 2, 5, 3, 4, 3)).vertices().stream()
            .map(Vertex::centre)
            .toList();
    assertThat(at.get(1).y()).isEqualTo(at.get(2).y()).isGreaterThan(at.get(0).y());
    assertThat(at.get(3).y()).isEqualTo(at.get(4).y()).isGreaterThan(at.get(2).y());
    assertThat(at.get(1).x()).isLessThan(at.get(2).x());
    assertThat(at.get(0).x()).isEqualTo((at.get(1).x() + at.get(2).x()) / 2);
    assertThat(at.get(2).x()).isEqualTo((at.get(3).x() + at.get(4).x()) / 2);
  }

  @Test
  void eachComponentIsDrawnApartWhateverTheFirstVertexIs() {
    List<Sketch.Edge> edges = List.of(new Sketch.Edge(3, 0, ""), new Sketch.Edge(4, 2, ""));
    Sketch.Graph forest = new Sketch.Graph("", 0, List.of("", "", "", "", ""), edges, false);
    assertThat(GraphFigure.of(forest).components())
        .map(drawing -> drawing.vertices().stream().map(Vertex::number).toList())
        .containsExactly(List.of(0, 3), List.of(1), List.of(2, 4));
  }

  @Test
  void arrowheadsPointTheWayOfTheirEdges() {
    assertThat(draw(Graphs.of(3, true, 1, 2, 3, 1)).arrowheads())
        .map(head -> head.direction().y())
        .containsExactly(1.0, -1.0);
    Drawing cycle = draw(Graphs.of(3, true, 1, 2, 2, 3, 3, 1));
    for (int e = 0; e < 3; e++) {
      Arrowhead head = cycle.arrowheads().get(e);
      Point target = cycle.vertices().get((e + 1) % 3).centre();
      assertThat(head.direction().dot(head.tip().directionTo(target))).isGreaterThan(0.99);
    }
  }

  @Test
  void treesAreReadableWithLabelsOfAnySize() {
    Supplier<String> labels = () -> "123456789012345678 7 ".substring(random.nextInt(22)).repeat(2);
    for (int size = 1; size <= Sketch.LARGEST; size++) {
      Sketch.Graph tree = Graphs.connected(random, size, size - 1, size % 2 == 0);
      assertReadable(tree);
      assertReadable(Graphs.labelled(tree, labels, labels));
    }
  }

  @Test
  void sparseGraphsAreReadable() {
    for (int size = 1; size <= Sketch.LARGEST; size += 3) {
      Sketch.Graph graph = Graphs.connected(random, size, size + size / 3, size % 2 == 0);
      assertReadable(Graphs.labelled(graph, () -> "", numbersBelow(100)));
    }
  }

  @Test
  void smallMultigraphsAreReadableWithLongNumbers() {
    Supplier<String> numbers = numbersBelow(1_000_000_000_000_000_000L);
    for (int size = 1; size <= 8; size++) {
      assertReadable(Graphs.connected(random, size, 4 * size, true));
      assertReadable(
          Graphs.labelled(Graphs.connected(random, size, 2 * size, true), numbers, numbers));
    }
  }

  @Test
  void theLargestGraphIsReadableAndAlwaysDrawnAlike() {
    Sketch.Graph graph = Graphs.connected(random, Sketch.LARGEST, Sketch.MOST_EDGES, true);
    assertReadable(graph);
    assertThat(draw(graph)).isEqualTo(draw(graph));
  }

  @Test
  void loopsAndParallelEdgesKeepApart() {
    List<Route> routes = draw(Graphs.of(2, true, 1, 2, 2, 1, 1, 2, 1, 1, 1, 1, 2, 2)).routes();
    for (Route route : routes) {
      Point middle = route.at(route.length() / 2);
      assertThat(routes).filteredOn(other -> other.distanceTo(middle) < 10).hasSize(1);
    }
  }

  @Test
  void aLabelBreaksBetweenValuesAndShowsWhereItIsCut() {
    assertThat(Label.of("").lines()).isEmpty();
    assertThat(Label.of("3 4 -9223372036854775808 5").lines())
        .containsExactly("3 4", "-9223372036854775808", "5");
    assertThat(Label.of("a".repeat(30)).lines()).containsExactly("a".repeat(20) + "…");
    assertThat(Label.of("123456789012345678 ".repeat(30)).lines()).hasSize(8).endsWith("…");
  }
}
