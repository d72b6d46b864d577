package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Condition;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Source;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Attaches each constraint to the fields at which the last of its names gets its value. */
record ConstraintBinder(SpecDraft draft) {
  private static final int MOST_SUMS = 32;

  void count(Source source) {
    draft.count(source);
  }

  /**
   * Throws unless the positions are all those of an array or a repeat that one of the names is in.
   */
  void requireWhole(Positions positions, List<Token> names, Source source) {
    List<String> known =
        names.stream()
            .flatMap(name -> Stream.of(name.name(), name.base()))
            .filter(draft::isLaidOut)
            .toList();
    positions.requireWhole(known, draft, source);
  }

  /** Adds a constraint, which must apply somewhere. */
  void add(Condition written, Source source) {
    Condition condition = Subscripts.normalise(written, draft, source);
    List<String> names = Scope.namesIn(condition.operands().flatMap(Expr::parts), draft);
    if (names.isEmpty()) {
      throw source.error(
          "a comparison needs a name from the layout; write one constraint on each line");
    }
    if (!attach(condition, 0, source) && !attach(againstExtreme(condition), 0, source)) {
      throw source.error(
          names.size() == 1
              ? "this constraint applies at no place of the layout"
              : String.join(" and ", names) + " never have their values at the same place");
    }
  }

  /** Adds what a chain implies, at the places that have the terms between as often as its own. */
  void addImplied(Condition.Comparison comparison, List<Expr> between, Source source) {
    draft.count(source);
    if (comparison.left() instanceof Expr.Constant least
        && comparison.right() instanceof Expr.Constant greatest
        && least.value().compareTo(greatest.value()) > 0) {
      throw source.error("no value lies between these bounds");
    }
    if (Stream.concat(comparison.operands(), between.stream()).anyMatch(Subscripts::occurIn)) {
      return;
    }
    int depth =
        Scope.namesIn(between.stream().flatMap(Expr::parts), draft).stream()
            .mapToInt(
                name ->
                    draft.placesOf(name, source).stream()
                        .mapToInt(field -> field.block().depth())
                        .min()
                        .orElse(0))
            .max()
            .orElse(0);
    attach(comparison, depth, source);
  }

  /** Adds a comparison, one side of which is summed. */
  void addSum(
      Condition.Comparison comparison, boolean sumsLeft, @Nullable String per, Source source) {
    if (comparison.relation() == Condition.Relation.UNEQUAL) {
      throw source.error("a sum is compared with <, <=, == , >= or >");
    }
    Expr term = sumsLeft ? comparison.left() : comparison.right();
    Expr written = sumsLeft ? comparison.right() : comparison.left();
    Map<Field, Expr> terms = new LinkedHashMap<>();
    for (Field field : anchors(List.of(term), source)) {
      terms.put(field, Scope.at(field, draft, source).bind(term));
    }
    if (terms.isEmpty()) {
      throw source.error("a sum needs names that have their values at the same place");
    }
    Expr bound =
        anchors(List.of(written), source).stream()
            .findFirst()
            .map(field -> Scope.at(field, draft, source))
            .orElse(new Scope(draft, draft.blocks.get(0), -1, source))
            .require(written);
    Block scope = bound.lastField().map(Field::block).orElse(draft.blocks.get(0));
    Block restarts = per == null ? scope : draft.placesOf(per, source).get(0).block();
    terms.keySet().removeIf(field -> !restarts.encloses(field.block()));
    if (terms.isEmpty() || !scope.encloses(restarts)) {
      throw source.error("the bound of a sum must have one value for all of its terms");
    }
    int decimals = Math.max(bound.decimals(), terms.values().iterator().next().decimals());
    BigDecimal gap =
        comparison.relation() == Condition.Relation.LESS
            ? BigDecimal.ONE.movePointLeft(decimals)
            : BigDecimal.ZERO;
    draft.sums.add(new Sum(restarts, terms, bound, sumsLeft ? 1 : -1, gap, source));
    if (comparison.relation() == Condition.Relation.EQUAL) {
      draft.sums.add(new Sum(restarts, terms, bound, sumsLeft ? -1 : 1, gap, source));
    }
    if (draft.sums.size() > MOST_SUMS) {
      throw source.error("a spec may have at most " + MOST_SUMS + " sums");
    }
  }

  private boolean attach(Condition condition, int leastDepth, Source source) {
    List<Field> anchors = anchors(condition.operands().toList(), source);
    for (Field field : anchors) {
      if (field.block().depth() >= leastDepth) {
        draft.addRule(field, condition.map(Scope.at(field, draft, source)::bind), source);
      }
    }
    return !anchors.isEmpty();
  }

  /** The fields that give the expressions the last of their values. */
  private List<Field> anchors(List<Expr> operands, Source source) {
    List<String> names = Scope.namesIn(operands.stream().flatMap(Expr::parts), draft);
    List<Field> places =
        names.stream()
            .flatMap(name -> draft.placesOf(name, source).stream())
            .sorted(Comparator.comparingInt(Field::id))
            .toList();
    Predicate<Expr> isPlain = part -> part instanceof Expr.Name name && name.subscript() == null;
    List<String> plainNames =
        Scope.namesIn(operands.stream().flatMap(Expr::parts).filter(isPlain), draft);
    List<Field> anchors = new ArrayList<>();
    for (Field field : places) {
      draft.spend(places.size(), source);
      // Where names are laid out again, a line is complete before its constraints apply.
      boolean lineGoesOn =
          places.stream()
              .anyMatch(
                  later ->
                      later.id() > field.id()
                          && later.source().equals(field.source())
                          && later.block().equals(field.block())
                          && plainNames.contains(later.name())
                          && !later.name().equals(field.name()));
      List<Expr> bound = operands.stream().map(Scope.at(field, draft, source)::bind).toList();
      if (!lineGoesOn
          && bound.stream().allMatch(Scope::isBound)
          && bound.stream().anyMatch(operand -> operand.uses(field))) {
        anchors.add(field);
      }
    }
    return anchors;
  }

  /** With K laid out after the array A, {@code A <= K} can only mean {@code max(A) <= K}. */
  private Condition againstExtreme(Condition condition) {
    if (condition instanceof Condition.Comparison comparison
        && comparison.relation() != Condition.Relation.EQUAL
        && comparison.relation() != Condition.Relation.UNEQUAL
        && comparison.left() instanceof Expr.Name left
        && comparison.right() instanceof Expr.Name right
        && left.use() == Expr.Name.Use.VALUE
        && right.use() == Expr.Name.Use.VALUE) {
      List<String> order = draft.fields.stream().map(Field::name).toList();
      return order.indexOf(left.text()) < order.indexOf(right.text())
          ? new Condition.Comparison(
              new Expr.Name(left.text(), null, Expr.Name.Use.GREATEST),
              comparison.relation(),
              right)
          : new Condition.Comparison(
              left, comparison.relation(), new Expr.Name(right.text(), null, Expr.Name.Use.LEAST));
    }
    return condition;
  }
}
