package casestream.spec.input;

import casestream.spec.model.Field;
import casestream.spec.model.Node;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A piece of an input that was read. Literals and line ends follow from the spec, so have none. */
public sealed interface Part {
  /**
   * The value of a field.
   *
   * @param number for a string its length, and for a word its index among the choices
   * @param text empty unless it is a string
   */
  record Value(Field field, BigDecimal number, String text) implements Part {
    /** A number, or a word. */
    public static Value of(Field field, BigDecimal number) {
      return new Value(field, number.setScale(field.decimals(), RoundingMode.FLOOR), "");
    }

    /** A string. */
    public static Value of(Field field, String text) {
      return new Value(field, BigDecimal.valueOf(text.length()), text);
    }

    /** As it stands in an input. */
    public String written() {
      if (field.type() instanceof Type.Word word) {
        return word.choices().get(number.intValue());
      }
      if (field.isString()) {
        return text;
      }
      return (number.scale() == 0 ? number : number.stripTrailingZeros()).toPlainString();
    }
  }

  /** The rounds of a repeat or an array, each with the parts of its body. */
  record Rounds(Node.Repeat repeat, List<List<Part>> rounds) implements Part {}

  /** Says which line of a choice the next values belong to. */
  record Chosen(Node.Alternative line) implements Part {}
}
