package casestream.spec.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An arithmetic expression. */
public sealed interface Expr {
  Expr ZERO = of(0);
  Expr ONE = of(1);

  /**
   * Null if it names an element that does not exist.
   *
   * @throws ArithmeticException as {@link Operator#apply} does
   */
  @Nullable BigDecimal evaluate(Values values);

  static Expr of(long number) {
    return new Constant(BigDecimal.valueOf(number));
  }

  /** An operation, which is worked out at once where constants allow it. */
  static Expr of(Expr left, Operator operator, Expr right) {
    if (left instanceof Constant one && right instanceof Constant other) {
      return new Constant(operator.apply(one.value, other.value));
    }
    boolean adds = operator == Operator.ADD;
    boolean multiplies = operator == Operator.MULTIPLY;
    if ((adds && left.is(0)) || (multiplies && (left.is(1) || right.is(0)))) {
      return right;
    }
    if (((adds || operator == Operator.SUBTRACT) && right.is(0))
        || (multiplies && (right.is(1) || left.is(0)))) {
      return left;
    }
    return new Operation(left, operator, right);
  }

  default Expr plus(Expr other) {
    return of(this, Operator.ADD, other);
  }

  default Expr minus(Expr other) {
    return of(this, Operator.SUBTRACT, other);
  }

  default Expr times(Expr other) {
    return of(this, Operator.MULTIPLY, other);
  }

  default Expr negated() {
    return this instanceof Operation difference && difference.operator == Operator.SUBTRACT
        ? difference.right.minus(difference.left)
        : ZERO.minus(this);
  }

  /** Whether it is this constant. */
  default boolean is(long number) {
    return this instanceof Constant constant
        && constant.value.compareTo(BigDecimal.valueOf(number)) == 0;
  }

  /** This expression and all that it is made of. */
  default Stream<Expr> parts() {
    List<Expr> parts = new ArrayList<>(List.of(this));
    for (int index = 0; index < parts.size(); index++) {
      parts.addAll(parts.get(index).operands());
    }
    return parts.stream();
  }

  /** The expressions that it is directly made of. */
  default List<Expr> operands() {
    return List.of();
  }

  /** The same with each part changed, from the inside out. */
  default Expr map(UnaryOperator<Expr> change) {
    return change.apply(this);
  }

  default Expr replace(Expr part, Expr replacement) {
    return map(each -> each.equals(part) ? replacement : each);
  }

  /** The fields that it reads in any way. */
  default Stream<Field> fields() {
    return parts().filter(Reference.class::isInstance).map(part -> ((Reference) part).field());
  }

  /** Of those, the one that is laid out last. */
  default Optional<Field> lastField() {
    return fields().max(Comparator.comparingInt(Field::id));
  }

  /** Whether it reads the latest value of a field. */
  default boolean uses(Field field) {
    return parts().anyMatch(new Latest(field)::equals);
  }

  /** The most decimals of its constants and its fields. */
  default int decimals() {
    return parts()
        .mapToInt(
            part ->
                part instanceof Constant constant
                    ? constant.value.scale()
                    : part instanceof Reference reference ? reference.field().decimals() : 0)
        .max()
        .orElse(0);
  }

  /** An expression that reads a field. */
  sealed interface Reference extends Expr {
    Field field();
  }

  /** A number. */
  record Constant(BigDecimal value) implements Expr {
    @Override
    public BigDecimal evaluate(Values values) {
      return value;
    }
  }

  /** The value that a field has at this place. */
  record Latest(Field field) implements Reference {
    @Override
    public BigDecimal evaluate(Values values) {
      return values.of(field);
    }
  }

  /** The value that a field had in an earlier round. */
  record Element(Field field, Expr position) implements Reference {
    @Override
    public @Nullable BigDecimal evaluate(Values values) {
      BigDecimal at = position.evaluate(values);
      return at == null ? null : values.element(field, at);
    }

    @Override
    public List<Expr> operands() {
      return List.of(position);
    }

    @Override
    public Expr map(UnaryOperator<Expr> change) {
      return change.apply(new Element(field, position.map(change)));
    }
  }

  /** The least or the greatest value of a field, over the finished rounds of its block. */
  record Extreme(Field field, boolean greatest) implements Reference {
    @Override
    public @Nullable BigDecimal evaluate(Values values) {
      return values.extreme(field, greatest);
    }
  }

  /** The {@code i} of a block. */
  record Position(Block series) implements Expr {
    @Override
    public BigDecimal evaluate(Values values) {
      return values.position(series);
    }
  }

  /**
   * Zero where two expressions are equal, and no value elsewhere. It confines a rule to a round.
   */
  record OnlyWhere(Expr left, Expr right) implements Expr {
    @Override
    public @Nullable BigDecimal evaluate(Values values) {
      BigDecimal difference = new Operation(left, Operator.SUBTRACT, right).evaluate(values);
      return difference != null && difference.signum() == 0 ? BigDecimal.ZERO : null;
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }

    @Override
    public Expr map(UnaryOperator<Expr> change) {
      return change.apply(new OnlyWhere(left.map(change), right.map(change)));
    }
  }

  /** An operator with its operands. */
  record Operation(Expr left, Operator operator, Expr right) implements Expr {
    @Override
    public @Nullable BigDecimal evaluate(Values values) {
      BigDecimal one = left.evaluate(values);
      BigDecimal other = right.evaluate(values);
      if (one == null || other == null) {
        return null;
      }
      BigDecimal result = operator.apply(one, other);
      boolean isCheap = operator == Operator.ADD || operator == Operator.SUBTRACT;
      values.addWork(isCheap ? 1 : 1 + (Operator.bits(one) + Operator.bits(result)) / 8);
      return result;
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }

    @Override
    public Expr map(UnaryOperator<Expr> change) {
      return change.apply(of(left.map(change), operator, right.map(change)));
    }
  }

  /**
   * A name as it was written. The parser replaces each by a {@link Reference} or a position.
   *
   * @param subscript null if it has none, or only {@code i}
   */
  record Name(String text, @Nullable Expr subscript, Use use) implements Expr {
    /** What is taken of the name. */
    public enum Use {
      VALUE,
      /** It stands alone between bars. */
      MAGNITUDE,
      LEAST,
      GREATEST
    }

    @Override
    public BigDecimal evaluate(Values values) {
      throw new IllegalStateException(text + " was never bound to a field");
    }

    @Override
    public List<Expr> operands() {
      return subscript == null ? List.of() : List.of(subscript);
    }

    @Override
    public Expr map(UnaryOperator<Expr> change) {
      return change.apply(subscript == null ? this : new Name(text, subscript.map(change), use));
    }
  }
}
