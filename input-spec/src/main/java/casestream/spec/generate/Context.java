package casestream.spec.generate;

import casestream.spec.bounds.Bounds;
import casestream.spec.input.InputWriter;
import casestream.spec.input.Memory;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import casestream.spec.model.Spec;
import java.util.stream.Stream;

/** What every choice of one attempt can draw on. */
record Context(Bounds bounds, Mix mix, Dice dice, InputWriter out, Recent recent) {
  Memory memory() {
    return out.memory();
  }

  Spec spec() {
    return bounds.spec();
  }

  /** How many rounds the field's array or repeat has; 1 if it is in none. */
  int count(Field field) {
    Block series = field.block().series();
    return series == null ? 1 : memory().count(series);
  }

  /** Which of them is being written, from 0. */
  int round(Field field) {
    Block series = field.block().series();
    return series == null ? 0 : memory().round(series);
  }

  /** The properties of one kind that a field has. */
  <P extends Property> Stream<P> properties(Class<P> kind, Field field) {
    return spec().properties().stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .filter(property -> property.places().stream().anyMatch(place -> place.contains(field)));
  }
}
