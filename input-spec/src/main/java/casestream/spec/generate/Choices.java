package casestream.spec.generate;

import casestream.spec.bounds.Bounds;
import casestream.spec.bounds.Snapping;
import casestream.spec.input.InputWriter;
import casestream.spec.input.Part;
import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Range;
import casestream.spec.model.Rule;
import casestream.spec.model.Spec;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Proposes the values of one attempt, each by the means that its field calls for. */
final class Choices {
  private static final int TRIES_FOR_A_VALUE = 32;
  private static final Range LENGTHS =
      new Range(BigDecimal.ZERO, BigDecimal.valueOf(Bounds.MOST_INPUT_BYTES));

  private final Spec spec;
  private final Context context;
  private final Sizes sizes;
  private final Plans plans;
  private final Lines lines;
  private final ShapeNotes notes;
  private final @Nullable Numbers[] numbers;
  private final @Nullable Strings[] strings;

  /** By block: what its fields share, so that together they can form points. */
  private final long[] salts;

  Choices(Bounds bounds, Mix mix, Dice dice, InputWriter out) {
    spec = bounds.spec();
    context = new Context(bounds, mix, dice, out, new Recent());
    sizes = new Sizes(context);
    notes = new ShapeNotes(bounds);
    plans = new Plans(context, notes);
    lines = new Lines(context);
    numbers = new Numbers[spec.fields().size()];
    strings = new Strings[numbers.length];
    salts = new long[spec.blocks().size()];
  }

  /** An array or a repeat starts, and its fields get new styles. */
  void enter(Block series) {
    salts[series.id()] = context.dice().salt();
    for (Field field : spec.fields()) {
      if (series.equals(field.block().series())) {
        numbers[field.id()] = null;
        strings[field.id()] = null;
      }
    }
    plans.enter(series);
  }

  /** The present round of a block was taken back. */
  void retry(Block series) {
    plans.retry(series);
  }

  /** A planned value changes only when its round is tried again. */
  int triesFor(Field field, Range range) {
    boolean isForced = !field.isString() && range.least().compareTo(range.greatest()) == 0;
    return isForced || plans.has(field) ? 1 : TRIES_FOR_A_VALUE;
  }

  /**
   * A value for a field.
   *
   * @param attempt how many values were refused at this place
   * @param again whether an enclosing round is being tried again, so that the style must give way
   */
  Part.Value choose(Field field, Range range, int attempt, boolean again) {
    if (plans.has(field)) {
      return Part.Value.of(field, plans.valueOf(field));
    }
    BigDecimal number =
        context.bounds().roles().isSize(field)
            ? sizes.choose(field, range, attempt, again)
            : numbersOf(field).choose(range, attempt, again);
    if (attempt > 0) {
      for (Rule rule : spec.rulesOf(field)) {
        if (rule.source().equals(context.out().refusal())) {
          number = Snapping.toMeet(rule, field, number, range, context.memory());
        }
      }
    }
    if (field.type() instanceof Type.Text) {
      int length = LENGTHS.clamp(number).intValue();
      return Part.Value.of(field, stringsOf(field).make(length, attempt > 1 || again));
    }
    return Part.Value.of(field, number);
  }

  Node.Alternative choose(Node.Choice choice, boolean again) {
    return lines.choose(choice, again);
  }

  void accepted(Part.Value value, int attempt) {
    Field field = value.field();
    Numbers style = numbers[field.id()];
    if (style != null) {
      style.accepted(attempt);
    }
    context.recent().add(value);
    if (context.bounds().roles().isSize(field)) {
      notes.size(value);
    }
    if (field.isString()) {
      notes.style(field, value.text().length(), stringsOf(field)::describe);
    }
  }

  String describe() {
    return notes.describe();
  }

  private Numbers numbersOf(Field field) {
    Numbers style = numbers[field.id()];
    if (style == null) {
      Block series = field.block().series();
      style =
          new Numbers(field, context, series == null ? context.dice().salt() : salts[series.id()]);
      numbers[field.id()] = style;
      notes.style(field, context.count(field), style::describe);
    }
    return style;
  }

  private Strings stringsOf(Field field) {
    Strings style = strings[field.id()];
    if (style == null) {
      style = new Strings(field, context);
      strings[field.id()] = style;
    }
    return style;
  }
}
