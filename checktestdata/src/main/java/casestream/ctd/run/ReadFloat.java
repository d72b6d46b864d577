package casestream.ctd.run;

import casestream.ctd.value.ScriptFault;
import casestream.ctd.value.Values;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** FLOAT, or FLOATP if it has {@code decimals}. */
public record ReadFloat(
    Expression least,
    Expression most,
    @Nullable Decimals decimals,
    @Nullable Reference target,
    Notation notation)
    implements Command {
  private static final String BOUND = "a bound of a float";

  /** Whether a float may, must not or must have an exponent. */
  public enum Notation {
    ANY,
    FIXED,
    SCIENTIFIC
  }

  /** The bounds on the number of digits after the point. */
  public record Decimals(Expression least, Expression most) {
    /** How a token misses these bounds; otherwise empty. */
    private String flawOf(FloatToken token, Execution execution) {
      Object low = Values.requireInteger(least.evaluate(execution), "a number of decimals");
      Object high = Values.requireInteger(most.evaluate(execution), "a number of decimals");
      if (Values.compare(low, 0L) < 0 || Values.compare(low, high) > 0) {
        throw new ScriptFault("a float cannot have " + range(low, high) + " decimals");
      }
      if (token.hasExponent() && !token.isNormalised()) {
        return "which has an exponent, and does not start with one nonzero digit and a point";
      }
      Long count = (long) token.decimals();
      return Values.compare(count, low) < 0 || Values.compare(count, high) > 0
          ? "whose number of decimals is " + count + " and not " + range(low, high)
          : "";
    }
  }

  @Override
  public void run(Execution execution) {
    BigDecimal low = Values.requireNumber(least.evaluate(execution), BOUND);
    BigDecimal high = Values.requireNumber(most.evaluate(execution), BOUND);
    Input input = execution.input;
    FloatToken token = new FloatToken(input, notation != Notation.FIXED);
    String wrongDecimals = decimals == null ? "" : decimals.flawOf(token, execution);
    if (!token.startsWithDigits()) {
      throw rejection(input, low, high, "");
    }
    String flaw = token.flaw();
    if (flaw.isEmpty()) {
      boolean lacksExponent = notation == Notation.SCIENTIFIC && !token.hasExponent();
      flaw = lacksExponent ? "which has no exponent" : wrongDecimals;
    }
    if (!flaw.isEmpty()) {
      throw rejection(input, low, high, flaw);
    }
    BigDecimal value = token.value();
    if (value.compareTo(low) < 0 || value.compareTo(high) > 0) {
      // A FIXED token ends before an exponent, so the whole word may look as if it were in range.
      boolean isCutShort = notation == Notation.FIXED && "eE".indexOf(input.at(token.end())) >= 0;
      throw rejection(
          input, low, high, isCutShort ? "which has an exponent, and so is not FIXED" : "");
    }
    if (target != null) {
      target.assign(execution, value);
    }
    input.position = token.end();
  }

  private static Rejection rejection(Input input, Object low, Object high, String flaw) {
    return input.expected("a float " + range(low, high), flaw);
  }

  private static String range(Object low, Object high) {
    return "from " + Values.describe(low) + " to " + Values.describe(high);
  }
}
