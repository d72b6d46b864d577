package casestream.spec.input;

import casestream.spec.model.Property;
import casestream.spec.model.Values;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one property over the rounds of one array or repeat. */
interface PropertyCheck {
  /**
   * Tests the present round, which does not count yet: it may still be taken back.
   *
   * @return why it breaks the property; null if it does not
   */
  @Nullable Supplier<String> test(List<Part.Value> tuple);

  /** The round that was last tested stands. */
  void commit();

  /** Why the rounds as a whole break the property; null if they do not. */
  default @Nullable String finish() {
    return null;
  }

  /** A check for rounds that are about to start. Their number is 0 if it is not known. */
  static PropertyCheck of(Property property, int rounds, Values values) {
    if (property instanceof Property.Graph graph) {
      return new GraphCheck(graph, rounds, values);
    }
    if (property instanceof Property.Marked marked) {
      return new MarkerCheck(marked.markers());
    }
    return property instanceof Property.Sorted sorted
        ? new OrderCheck(sorted)
        : new DistinctCheck(rounds);
  }
}
