package casestream.spec.syntax;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Source;
import java.util.List;

/**
 * The positions that a constraint was written for, as in {@code (1 <= i <= N)} or {@code A_1 < ...
 * < A_N}. It applies to every position, so they must be the whole array.
 */
record Positions(Expr first, Expr last) {
  /** Expressions are compared by their values where each name stands for a large number. */
  private static final long LARGE = 1_000_003;

  /** Throws unless some array or repeat around one of the names has just these positions. */
  void requireWhole(List<String> names, SpecDraft draft, Source source) {
    for (String name : names) {
      for (Field field : draft.placesOf(name, source)) {
        for (Block block = field.block(); block != null; block = block.outer()) {
          if (block.count() != null && covers(block)) {
            return;
          }
        }
      }
    }
    throw source.error(
        "a constraint applies to every position, and these are not all of them; for some, write one such as: i > K or A_i == 0");
  }

  private boolean covers(Block block) {
    Expr start = Expr.of(block.firstPosition());
    Expr count = last.minus(first).plus(Expr.ONE);
    return sample(first).equals(start) && sample(count).equals(sample(block.rounds()));
  }

  /** The value of an expression for large values of its names. It is a constant if it has one. */
  static Expr sample(Expr expression) {
    return expression.map(
        part ->
            part instanceof Expr.Name name
                ? valueOf(name.text())
                : part instanceof Expr.Latest latest ? valueOf(latest.field().name()) : part);
  }

  private static Expr valueOf(String name) {
    return Expr.of(LARGE + 1_009L * Math.floorMod(name.hashCode(), 997));
  }
}
