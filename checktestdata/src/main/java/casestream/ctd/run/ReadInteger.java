package casestream.ctd.run;

import casestream.ctd.value.Digits;
import casestream.ctd.value.Values;
import org.jspecify.annotations.Nullable;

/** INT: an integer without a plus sign, a leading zero, or a minus before zero. */
public record ReadInteger(Expression least, Expression most, @Nullable Reference target)
    implements Command {
  private static final String BOUND = "a bound of INT";

  @Override
  public void run(Execution execution) {
    Object low = Values.requireInteger(least.evaluate(execution), BOUND);
    Object high = Values.requireInteger(most.evaluate(execution), BOUND);
    Input input = execution.input;
    boolean isNegative = input.at(input.position) == '-';
    int start = input.position + (isNegative ? 1 : 0);
    int end = input.endOfDigits(start);
    if (end == start || isTooLong(end - start, low, high)) {
      throw rejection(input, low, high, "");
    }
    if (input.at(start) == '0' && end - input.position > 1) {
      throw rejection(
          input,
          low,
          high,
          end - start > 1 ? "which has a leading zero" : "which has a minus before zero");
    }
    Object value = Digits.integer(input.bytes, start, end, isNegative);
    if (Values.compare(value, low) < 0 || Values.compare(value, high) > 0) {
      throw rejection(input, low, high, "");
    }
    if (target != null) {
      target.assign(execution, value);
    }
    input.position = end;
  }

  /** Spares the conversion of a huge token. Each digit after the first adds over three bits. */
  private static boolean isTooLong(int digits, Object low, Object high) {
    return digits > Digits.LONG_DIGITS
        && 3L * (digits - 1) > Math.max(Values.big(low).bitLength(), Values.big(high).bitLength());
  }

  private static Rejection rejection(Input input, Object low, Object high, String flaw) {
    return input.expected(
        "an integer from " + Values.describe(low) + " to " + Values.describe(high), flaw);
  }
}
