package casestream.spec.generate;

import casestream.spec.model.Block;
import casestream.spec.model.Field;
import casestream.spec.model.Property;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes and holds the plans for graphs, and for distinct values that use most of their range. */
final class Plans {
  private final Context context;
  private final ShapeNotes notes;
  private final @Nullable Plan[] byField;
  private final int[] members;

  Plans(Context context, ShapeNotes notes) {
    this.context = context;
    this.notes = notes;
    byField = new Plan[context.spec().fields().size()];
    members = new int[byField.length];
  }

  /** Plans each property whose first field lies in a block that starts now. */
  void enter(Block series) {
    for (Property property : context.spec().properties()) {
      if (startsIn(property, series)) {
        property.places().get(0).forEach(field -> byField[field.id()] = null);
      }
    }
    int count = context.memory().count(series);
    // Graphs come first, as their edges are distinct where they must be.
    for (Property.Graph graph : context.spec().properties(Property.Graph.class)) {
      if (startsIn(graph, series)) {
        add(graph, count, EdgePlan.of(graph, count, context));
      }
    }
    for (Property.Distinct distinct : context.spec().properties(Property.Distinct.class)) {
      if (startsIn(distinct, series) && distinct.places().get(0).stream().allMatch(this::isFree)) {
        add(distinct, count, Deck.of(distinct.places().get(0), count, context));
      }
    }
  }

  private static boolean startsIn(Property property, Block series) {
    return Collections.min(property.places().get(0), Comparator.comparingInt(Field::id))
        .block()
        .equals(series);
  }

  private boolean isFree(Field field) {
    return !has(field)
        && !field.isString()
        && !context.bounds().roles().isSize(field)
        && context.properties(Property.Sorted.class, field).findAny().isEmpty();
  }

  private void add(Property property, int count, Optional<Plan> plan) {
    if (plan.isPresent()) {
      List<Field> fields = property.places().get(0);
      for (int member = 0; member < fields.size(); member++) {
        byField[fields.get(member).id()] = plan.get();
        members[fields.get(member).id()] = member;
      }
      notes.style(fields, count, plan.get()::describe);
    }
  }

  boolean has(Field field) {
    return byField[field.id()] != null;
  }

  BigDecimal valueOf(Field field) {
    return Objects.requireNonNull(byField[field.id()])
        .valueAt(context.round(field), members[field.id()]);
  }

  void retry(Block series) {
    for (Property property : context.spec().properties()) {
      Plan plan = byField[property.places().get(0).get(0).id()];
      if (plan != null && startsIn(property, series)) {
        plan.retry(context.memory().round(series));
      }
    }
  }
}
