package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Source;
import casestream.spec.model.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in the layout, from which names are bound to fields.
 *
 * @param lastField the id of the last field that has its value there
 */
record Scope(SpecDraft draft, Block block, int lastField, Source source) {
  /** The place just after a field. */
  static Scope at(Field field, SpecDraft draft, Source source) {
    return new Scope(draft, field.block(), field.id(), source);
  }

  /** The names among some parts, other than the position. */
  static List<String> namesIn(Stream<Expr> parts, SpecDraft draft) {
    return parts
        .filter(Expr.Name.class::isInstance)
        .map(part -> ((Expr.Name) part).text())
        .filter(name -> !name.equals(ExpressionParser.POSITION.text()) || draft.isLaidOut(name))
        .distinct()
        .toList();
  }

  /** Binds an expression, all of whose names must have a value here. */
  Expr require(Expr expression) {
    Expr bound = bind(expression);
    Optional<Expr> unbound = bound.parts().filter(Expr.Name.class::isInstance).findFirst();
    if (unbound.isPresent()) {
      throw source.error(((Expr.Name) unbound.get()).text() + " has no single value at this place");
    }
    return bound;
  }

  /** Binds the names that have a value here, and leaves the others. */
  Expr bind(Expr expression) {
    return expression.map(part -> part instanceof Expr.Name name ? bind(name) : part);
  }

  static boolean isBound(Expr expression) {
    return expression.parts().noneMatch(Expr.Name.class::isInstance);
  }

  private Expr bind(Expr.Name name) {
    if (name.text().equals(ExpressionParser.POSITION.text()) && !draft.isLaidOut(name.text())) {
      Block series = block.series();
      return series == null ? name : new Expr.Position(series);
    }
    List<Field> places = draft.placesOf(name.text(), source);
    requireNumeric(name, places.get(0));
    for (int index = places.size() - 1; index >= 0; index--) {
      Field field = places.get(index);
      Expr reference = reference(name, field);
      if (reference != null) {
        return name.use() == Expr.Name.Use.MAGNITUDE && field.isNumber()
            ? Expr.of(reference, Operator.DISTANCE, Expr.ZERO)
            : reference;
      }
    }
    return name;
  }

  private void requireNumeric(Expr.Name name, Field field) {
    if (field.isString() && name.use() != Expr.Name.Use.MAGNITUDE) {
      throw source.error("%s is a string; |%1$s| is its length".formatted(name.text()));
    }
    if (field.type() instanceof Type.Word) {
      throw source.error(name.text() + " is a word, so it cannot stand in an expression");
    }
  }

  private @Nullable Expr reference(Expr.Name name, Field field) {
    Block home = field.block();
    boolean isInside = home.encloses(block);
    boolean isFinished =
        !isInside
            && field.id() <= lastField
            && home.count() != null
            && Objects.requireNonNull(home.outer()).encloses(block);
    if (name.use() == Expr.Name.Use.LEAST || name.use() == Expr.Name.Use.GREATEST) {
      return isFinished ? new Expr.Extreme(field, name.use() == Expr.Name.Use.GREATEST) : null;
    }
    if (name.subscript() != null) {
      boolean hasElements = isFinished || (isInside && home.count() != null);
      return hasElements ? new Expr.Element(field, name.subscript()) : null;
    }
    if (isInside) {
      return field.id() <= lastField ? new Expr.Latest(field) : null;
    }
    for (Block around = block; isFinished && around != null; around = around.outer()) {
      if (around.isParallelTo(home)) {
        return new Expr.Element(field, new Expr.Position(around));
      }
    }
    return null;
  }
}
