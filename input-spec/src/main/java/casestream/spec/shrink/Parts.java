package casestream.spec.shrink;

import casestream.spec.input.Part;
import casestream.spec.model.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Lists and changes the values of an input, in the order in which they are written. */
final class Parts {
  private Parts() {}

  /** Changes the value that has this many before it. */
  interface Change {
    Part.Value apply(int index, Part.Value value);
  }

  static List<Part.Value> values(List<Part> parts) {
    List<Part.Value> values = new ArrayList<>();
    collect(parts, values);
    return values;
  }

  private static void collect(List<Part> parts, List<Part.Value> values) {
    for (Part part : parts) {
      if (part instanceof Part.Value value) {
        values.add(value);
      } else if (part instanceof Part.Rounds series) {
        series.rounds().forEach(round -> collect(round, values));
      }
    }
  }

  static List<Part> map(List<Part> parts, Change change) {
    return map(parts, change, new AtomicInteger());
  }

  private static List<Part> map(List<Part> parts, Change change, AtomicInteger next) {
    List<Part> changed = new ArrayList<>(parts.size());
    for (Part part : parts) {
      if (part instanceof Part.Value value) {
        changed.add(change.apply(next.getAndIncrement(), value));
      } else if (part instanceof Part.Rounds series) {
        changed.add(
            new Part.Rounds(
                series.repeat(),
                series.rounds().stream().map(round -> map(round, change, next)).toList()));
      } else {
        changed.add(part);
      }
    }
    return changed;
  }

  /** Edits the round, or the whole input, that directly holds a value. */
  static List<Part> editRoundOf(List<Part> parts, Part.Value held, UnaryOperator<List<Part>> edit) {
    if (indexOf(held, parts) >= 0) {
      return edit.apply(parts);
    }
    List<Part> changed = new ArrayList<>(parts);
    changed.replaceAll(
        part ->
            part instanceof Part.Rounds series
                    && series.repeat().block().encloses(held.field().block())
                ? new Part.Rounds(
                    series.repeat(),
                    series.rounds().stream().map(round -> editRoundOf(round, held, edit)).toList())
                : part);
    return changed;
  }

  /** Where this very value is among some parts. Equal values of other rounds are not it. */
  @SuppressWarnings("ReferenceEquality")
  static int indexOf(Part.Value value, List<Part> parts) {
    return IntStream.range(0, parts.size())
        .filter(at -> parts.get(at) == value)
        .findFirst()
        .orElse(-1);
  }

  /** The value of a field among the parts of one round. */
  static Optional<Part.Value> valueOf(Field field, List<Part> round) {
    return round.stream()
        .filter(part -> part instanceof Part.Value value && value.field().equals(field))
        .map(Part.Value.class::cast)
        .findFirst();
  }
}
