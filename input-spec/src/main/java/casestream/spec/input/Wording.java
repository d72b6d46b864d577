package casestream.spec.input;

import casestream.spec.model.Expr;
import casestream.spec.model.Field;
import casestream.spec.model.Rule;
import casestream.spec.model.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of an input as messages show them. */
final class Wording {
  private static final int LONGEST = 40;

  private Wording() {}

  static String excerpt(String text) {
    return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "...";
  }

  static String number(BigDecimal number) {
    return excerpt(number.stripTrailingZeros().toPlainString());
  }

  /** Such as {@code X = 3, Y = 4}. */
  static String values(List<Part.Value> values) {
    return values.stream()
        .map(value -> value.field() + " = " + excerpt(value.written()))
        .collect(Collectors.joining(", "));
  }

  /** A value as a rule sees it. */
  static String inRule(Field field, BigDecimal number) {
    return (field.isString() ? "|" + field + "|" : field.name()) + " = " + number(number);
  }

  /** The value that breaks a rule, and the others that the rule reads. */
  static String broken(Rule rule, Field field, Values values) {
    String others =
        rule.condition()
            .operands()
            .flatMap(Expr::parts)
            .distinct()
            .flatMap(part -> Stream.ofNullable(reading(part, field, values)))
            .collect(Collectors.joining(", "));
    return inRule(field, values.of(field)) + (others.isEmpty() ? "" : ", with " + others);
  }

  private static @Nullable String reading(Expr part, Field own, Values values) {
    if (part instanceof Expr.Position position) {
      return "i = " + values.position(position.series());
    }
    if (part instanceof Expr.Latest latest) {
      return latest.field().equals(own) ? null : inRule(latest.field(), values.of(latest.field()));
    }
    return null;
  }
}
