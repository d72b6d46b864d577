package casestream.spec.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One place in the layout where a name has a value. A name that is laid out twice has two fields.
 * In expressions, a string stands for its length, and a word for its index among the choices.
 */
public record Field(int id, String name, Type type, Block block, Source source) implements Node {
  /** The name of a count that is not in the input. */
  public static final String HIDDEN = "the number of rounds";

  public boolean isHidden() {
    return HIDDEN.equals(name);
  }

  /** The least difference between two of its values. */
  public BigDecimal unit() {
    return decimals() == 0 ? BigDecimal.ONE : BigDecimal.ONE.movePointLeft(decimals());
  }

  public int decimals() {
    return type instanceof Type.Numeric number ? number.decimals() : 0;
  }

  public boolean isNumber() {
    return type instanceof Type.Numeric;
  }

  public boolean isString() {
    return type instanceof Type.Text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field && id == field.id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return name;
  }
}
