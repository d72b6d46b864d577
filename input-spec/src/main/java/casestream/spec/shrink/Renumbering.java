package casestream.spec.shrink;

import casestream.spec.bounds.Roles;
import casestream.spec.input.Part;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Exchanges the numbers of two vertices, in the edges and in every index that names them. */
record Renumbering(Search search) {
  private static final int MOST_VERTICES = 10;

  void run() throws IOException {
    for (Property.Graph graph : search.bounds().spec().properties(Property.Graph.class)) {
      for (int site = 0; site < search.values().size() && site < 4 * MOST_VERTICES; site++) {
        Part.Value size = search.values().get(site);
        if (graph.vertices().equals(new Expr.Latest(size.field()))
            && size.number().intValue() <= MOST_VERTICES) {
          tryPairs(site, graph.firstVertex(), size.number().intValue());
        }
      }
    }
  }

  private void tryPairs(int site, int first, int vertices) throws IOException {
    for (int low = 0; low < vertices; low++) {
      for (int high = low + 1; high < vertices; high++) {
        Part.Value size = search.values().get(site);
        Cut pair = new Cut(low, high);
        search.take(
            Parts.editRoundOf(
                search.parts(), size, round -> exchange(round, size.field(), pair, first)));
      }
    }
  }

  private List<Part> exchange(List<Part> round, Field size, Cut pair, int first) {
    Roles roles = search.bounds().roles();
    List<Part> changed =
        Parts.map(
            round,
            (index, value) -> {
              long vertex = value.number().longValue() - first;
              boolean isNamed = vertex == pair.from() || vertex == pair.to();
              return isNamed
                      && roles.pointsInto(value.field(), size)
                      && !roles.isSize(value.field())
                  ? Part.Value.of(
                      value.field(), BigDecimal.valueOf(pair.from() + pair.to() - vertex + first))
                  : value;
            });
    // An array with an element for each vertex changes places with them.
    changed.replaceAll(
        part -> {
          if (part instanceof Part.Rounds series
              && series.repeat().block().rounds().equals(new Expr.Latest(size))) {
            List<List<Part>> rounds = new ArrayList<>(series.rounds());
            Collections.swap(rounds, pair.from(), pair.to());
            return new Part.Rounds(series.repeat(), rounds);
          }
          return part;
        });
    return changed;
  }
}
