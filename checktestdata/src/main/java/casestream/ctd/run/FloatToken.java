package casestream.ctd.run;

import casestream.ctd.value.Digits;
import java.math.BigDecimal;

/** Where the parts of a float stand in the input. A part may be empty or malformed. */
final class FloatToken {
  private static final long MOST_EXPONENT = 1L << 40;

  private final Input input;
  private final boolean isNegative;
  private final int digitsStart;
  private final int point;
  private final int digitsEnd;
  private final int exponentStart;
  private final int end;

  /** Scans from the current position, without moving it. */
  FloatToken(Input input, boolean mayHaveExponent) {
    this.input = input;
    isNegative = input.at(input.position) == '-';
    digitsStart = input.position + (isNegative ? 1 : 0);
    point = input.endOfDigits(digitsStart);
    digitsEnd = input.at(point) == '.' ? input.endOfDigits(point + 1) : point;
    if (mayHaveExponent && (input.at(digitsEnd) == 'e' || input.at(digitsEnd) == 'E')) {
      int sign = input.at(digitsEnd + 1);
      exponentStart = digitsEnd + (sign == '+' || sign == '-' ? 2 : 1);
      end = input.endOfDigits(exponentStart);
    } else {
      exponentStart = digitsEnd;
      end = digitsEnd;
    }
  }

  int end() {
    return end;
  }

  boolean startsWithDigits() {
    return point > digitsStart;
  }

  boolean hasExponent() {
    return exponentStart > digitsEnd;
  }

  int decimals() {
    return Math.max(0, digitsEnd - point - 1);
  }

  /** Whether it starts with one digit from 1 to 9 and a point. */
  boolean isNormalised() {
    return point == digitsStart + 1 && input.at(digitsStart) != '0' && digitsEnd > point;
  }

  /** What keeps a token that starts with digits from being a float; otherwise empty. */
  String flaw() {
    if (input.at(digitsStart) == '0' && point - digitsStart > 1) {
      return "which has a leading zero";
    }
    if (digitsEnd == point + 1) {
      return "which has no digit after its point";
    }
    if (hasExponent() && end == exponentStart) {
      return "which has no digit in its exponent";
    }
    return end - exponentStart > 1 && input.at(exponentStart) == '0'
        ? "which has a leading zero in its exponent"
        : "";
  }

  BigDecimal value() {
    long exponent = 0;
    for (int i = exponentStart; i < end; i++) {
      exponent = Math.min(MOST_EXPONENT, exponent * 10 + (input.at(i) - '0'));
    }
    if (hasExponent() && input.at(exponentStart - 1) == '-') {
      exponent = -exponent;
    }
    return Digits.decimal(input.bytes, digitsStart, point, digitsEnd, exponent, isNegative);
  }
}
