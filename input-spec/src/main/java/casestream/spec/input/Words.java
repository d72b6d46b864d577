package casestream.spec.input;

import casestream.problems.text.InputException;
import casestream.spec.model.Field;
import casestream.spec.model.Operator;
import casestream.spec.model.Type;
import java.math.BigDecimal;
import java.util.OptionalInt;
import java.util.function.Function;

/** Turns a word of an input into the value of a field. */
final class Words {
  private static final int LONGEST_NUMBER = Operator.MOST_DIGITS + 1_000;

  private Words() {}

  /** {@code expected} makes the error, given what the word should have been. */
  static Part.Value parse(Field field, String word, Function<String, InputException> expected)
      throws InputException {
    if (field.type() instanceof Type.Text type) {
      String allowed = type.alphabet() + type.markers();
      OptionalInt stranger = word.chars().filter(letter -> allowed.indexOf(letter) < 0).findFirst();
      if (stranger.isPresent()) {
        throw expected.apply(
            "only the characters \"%s\" in %s, which character %d is not"
                .formatted(allowed, field, word.indexOf(stranger.getAsInt()) + 1));
      }
      return Part.Value.of(field, word);
    }
    if (field.type() instanceof Type.Word type) {
      if (!type.choices().contains(word)) {
        throw expected.apply(field + ", one of " + String.join(" ", type.choices()));
      }
      return Part.Value.of(field, BigDecimal.valueOf(type.choices().indexOf(word)));
    }
    if (!isNumber(word, field.decimals())) {
      throw expected.apply(
          field.decimals() == 0
              ? field + ", an integer with no plus sign or leading zero"
              : field + ", a number with at most " + field.decimals() + " decimals");
    }
    return Part.Value.of(field, new BigDecimal(word).setScale(field.decimals()));
  }

  private static boolean isNumber(String word, int decimals) {
    int start = word.startsWith("-") ? 1 : 0;
    int point = word.indexOf('.');
    int whole = (point < 0 ? word.length() : point) - start;
    int fraction = point < 0 ? 0 : word.length() - point - 1;
    for (int index = start; index < word.length(); index++) {
      if (index != point && (word.charAt(index) < '0' || word.charAt(index) > '9')) {
        return false;
      }
    }
    return whole > 0
        && whole <= LONGEST_NUMBER
        && (whole == 1 || word.charAt(start) != '0')
        && !word.equals("-0")
        && (point < 0 || (fraction > 0 && fraction <= decimals));
  }
}
