package casestream.spec.generate;

import casestream.spec.input.Part;
import java.math.BigDecimal;

/** The latest numbers and strings of an input, for values that are related to earlier ones. */
final class Recent {
  private static final int KEPT = 16;

  private final BigDecimal[] numbers = new BigDecimal[KEPT];
  private final String[] strings = new String[KEPT];
  private long numberCount;
  private long stringCount;

  void add(Part.Value value) {
    if (value.field().isString()) {
      strings[(int) (stringCount++ % KEPT)] = value.text();
    } else {
      numbers[(int) (numberCount++ % KEPT)] = value.number();
    }
  }

  /**
   * Equal to one of them, beside it, its double or its negative, or the sum or difference of two.
   */
  BigDecimal relatedNumber(Dice dice) {
    BigDecimal one = number(dice);
    return switch (dice.below(10)) {
      case 0, 1, 2 -> one.add(number(dice));
      case 3 -> one.subtract(number(dice)).abs();
      case 4 -> one.add(one);
      case 5 -> one.negate();
      case 6 -> one.add(BigDecimal.valueOf(dice.pick(-1, 1)));
      default -> one;
    };
  }

  private BigDecimal number(Dice dice) {
    return numberCount == 0
        ? BigDecimal.ONE
        : numbers[dice.below((int) Math.min(KEPT, numberCount))];
  }

  /** One of the strings; empty if there was none. */
  String string(Dice dice) {
    return stringCount == 0 ? "" : strings[dice.below((int) Math.min(KEPT, stringCount))];
  }
}
