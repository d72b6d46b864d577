package casestream.spec.generate;

import casestream.spec.bounds.Bounds;
import casestream.spec.input.Part;
import casestream.spec.model.Field;
import casestream.spec.model.Range;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects, for people, the greatest sizes of an input and the styles of its longest arrays. */
final class ShapeNotes {
  private final Bounds bounds;
  private final @Nullable Range[] sizes;
  private final @Nullable Note[] styles;

  private record Note(List<Field> fields, int length, String words) {}

  ShapeNotes(Bounds bounds) {
    this.bounds = bounds;
    sizes = new Range[bounds.spec().fields().size()];
    styles = new Note[sizes.length];
  }

  void size(Part.Value value) {
    Range seen = sizes[value.field().id()];
    BigDecimal number = value.number();
    sizes[value.field().id()] =
        seen == null
            ? Range.of(number)
            : new Range(seen.least().min(number), seen.greatest().max(number));
  }

  void style(Field field, int length, Supplier<String> words) {
    style(List.of(field), length, words);
  }

  void style(List<Field> fields, int length, Supplier<String> words) {
    Note longest = styles[fields.get(0).id()];
    if (longest == null || length > longest.length) {
      styles[fields.get(0).id()] = new Note(fields, length, words.get());
    }
  }

  /** Such as {@code T = 3, N up to 80; A: rising, uniform}. */
  String describe() {
    Set<String> counts = new LinkedHashSet<>();
    Set<String> parts = new LinkedHashSet<>();
    for (Field field : bounds.spec().fields()) {
      Range size = sizes[field.id()];
      Note note = styles[field.id()];
      if (size != null) {
        String name = field.isString() ? "|" + field + "|" : field.name();
        counts.add(name + (size.width().signum() == 0 ? " = " : " up to ") + size.greatest());
      }
      if (note != null) {
        parts.add(
            note.fields.stream().map(Field::name).collect(Collectors.joining(" "))
                + ": "
                + note.words);
      }
    }
    return Stream.concat(Stream.of(String.join(", ", counts)), parts.stream())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }
}
