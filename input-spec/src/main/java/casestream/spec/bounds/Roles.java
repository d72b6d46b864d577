package casestream.spec.bounds;

import casestream.spec.model.Block;
import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Operator;
import casestream.spec.model.Property;
import casestream.spec.model.Range;
import casestream.spec.model.Spec;
import casestream.spec.model.Sum;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each field does in an input: whether it is a size, counts tests, or points into an array.
 */
public final class Roles {
  /** Rounds that are each of their greatest size are added until the input is about this long. */
  private static final BigDecimal FULL_BYTES = BigDecimal.valueOf(4 << 20);

  private final BitSet sizes = new BitSet();
  private final List<Set<Field>> ceilings = new ArrayList<>();
  private final BitSet dependent = new BitSet();
  private final Map<Field, BigDecimal> fullRounds = new HashMap<>();
  private final BitSet free = new BitSet();
  private final BitSet factors = new BitSet();

  Roles(Spec spec, Limits limits, Volume volume, Predicate<Field> addsText) {
    spec.fields().stream().filter(addsText).forEach(field -> sizes.set(field.id()));
    spec.properties(Property.Graph.class)
        .forEach(graph -> graph.vertices().fields().forEach(field -> sizes.set(field.id())));
    for (Field field : spec.fields()) {
      Set<Field> above = new HashSet<>();
      for (Limit limit : limits.varying(field)) {
        if (limit.trend() == Trend.RISES) {
          limit.excess().parts().flatMap(Roles::fieldsBehind).forEach(above::add);
          dependent.set(field.id());
        }
        markFactors(limit.excess());
      }
      above.remove(field);
      ceilings.add(above);
      free.set(field.id(), isFreeSize(field, limits));
    }
    spec.sums().forEach(sum -> sum.terms().values().forEach(this::markFactors));
    for (Block block : spec.blocks()) {
      boolean hasSizes =
          spec.fields().stream()
              .anyMatch(field -> block.encloses(field.block()) && free.get(field.id()));
      if (block.count() instanceof Expr.Latest count && hasSizes) {
        fullRounds.merge(count.field(), countFullRounds(spec, block, volume), BigDecimal::min);
      }
    }
  }

  /** Whether the amount of text depends on the field, or it counts vertices. */
  public boolean isSize(Field field) {
    return sizes.get(field.id());
  }

  /** Whether its greatest value depends on others, as that of an index does. */
  public boolean isIndex(Field field) {
    return dependent.get(field.id());
  }

  /** Whether the greatest value of an index depends on this size. */
  public boolean pointsInto(Field index, Field size) {
    return ceilings.get(index.id()).contains(size);
  }

  /** Whether it depends on any size. */
  public boolean pointsIntoSize(Field index) {
    return ceilings.get(index.id()).stream().anyMatch(this::isSize);
  }

  /** Whether the length of a string follows from earlier values, as that of a grid's row does. */
  public boolean hasSetLength(Field string) {
    return !free.get(string.id());
  }

  /** Whether a bound is on its product with another size, or with itself. */
  public boolean isFactor(Field field) {
    return factors.get(field.id());
  }

  /**
   * For a count of rounds that have sizes of their own, as tests do: how many rounds of the
   * greatest size the sums allow. Null for any other field.
   */
  public @Nullable BigDecimal fullRounds(Field field) {
    return fullRounds.get(field);
  }

  private static Stream<Field> fieldsBehind(Expr part) {
    if (part instanceof Expr.Position position) {
      return position.series().rounds().fields();
    }
    return part instanceof Expr.Latest latest ? Stream.of(latest.field()) : Stream.empty();
  }

  private void markFactors(Expr expression) {
    expression
        .parts()
        .filter(
            part ->
                part instanceof Expr.Operation product
                    && product.operator() == Operator.MULTIPLY
                    && product.operands().stream()
                        .allMatch(factor -> factor.lastField().isPresent()))
        .flatMap(Expr::fields)
        .forEach(field -> factors.set(field.id()));
  }

  /** A row whose length is W has no size of its own. */
  private boolean isFreeSize(Field field, Limits limits) {
    return isSize(field)
        && limits.fixed(field).width().signum() > 0
        && Collections.disjoint(
            limits.bounds(field, Trend.RISES), limits.bounds(field, Trend.FALLS));
  }

  private static BigDecimal countFullRounds(Spec spec, Block block, Volume volume) {
    List<Node> body = spec.bodyOf(block);
    BigDecimal rounds = fitting(FULL_BYTES, volume.totalOf(body, volume::widthOf));
    for (Sum sum : spec.sums()) {
      Range each = volume.totalOf(body, sum::termAt);
      if (sum.sign() > 0 && !block.encloses(sum.scope()) && each.greatest().signum() > 0) {
        rounds = rounds.min(fitting(volume.estimates().of(sum.bound()).greatest(), each));
      }
    }
    return rounds.max(BigDecimal.ONE).setScale(0, RoundingMode.FLOOR);
  }

  private static BigDecimal fitting(BigDecimal room, Range each) {
    return room.divide(each.greatest().max(BigDecimal.ONE), MathContext.DECIMAL64);
  }
}
