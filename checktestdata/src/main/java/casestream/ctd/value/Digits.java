package casestream.ctd.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Turns decimal digits into values. The JDK's constructors take quadratic time to do that. */
public final class Digits {
  /** Any number of this many digits fits a long. */
  public static final int LONG_DIGITS = 18;

  private static final int DIRECT_DIGITS = 512;

  /** A float that is further from 1 than this power of ten is read as if it were this far. */
  private static final long MOST_SCALE = 1_000_000_000;

  private Digits() {}

  /** The integer that the digits from {@code start} up to {@code end} spell. */
  public static Object integer(byte[] text, int start, int end, boolean isNegative) {
    if (end - start <= LONG_DIGITS) {
      long value = append(0, text, start, end);
      return isNegative ? -value : value;
    }
    BigInteger value = inHalves(text, start, end, new ArrayList<>());
    return Values.of(isNegative ? value.negate() : value);
  }

  /**
   * The float that digits spell, times ten to the power of {@code exponent}.
   *
   * @param point the position of the decimal point, or {@code end} if there is none
   */
  public static BigDecimal decimal(
      byte[] text, int start, int point, int end, long exponent, boolean isNegative) {
    int last = end;
    while (last > point + 1 && text[last - 1] == '0') {
      last--;
    }
    int decimals = Math.max(0, last - point - 1);
    int scale = (int) Math.max(-MOST_SCALE, Math.min(MOST_SCALE, decimals - exponent));
    int count = point - start + decimals;
    if (count <= LONG_DIGITS) {
      long value = append(append(0, text, start, point), text, point + 1, last);
      return BigDecimal.valueOf(isNegative ? -value : value, scale);
    }
    byte[] joined = new byte[count];
    System.arraycopy(text, start, joined, 0, point - start);
    System.arraycopy(text, last - decimals, joined, point - start, decimals);
    return new BigDecimal(Values.big(integer(joined, 0, count, isNegative)), scale);
  }

  private static long append(long prefix, byte[] text, int start, int end) {
    long value = prefix;
    for (int i = start; i < end; i++) {
      value = value * 10 + (text[i] - '0');
    }
    return value;
  }

  /** Element i of {@code powers} is ten to the power of {@code DIRECT_DIGITS << i}. */
  private static BigInteger inHalves(byte[] text, int start, int end, List<BigInteger> powers) {
    if (end - start <= DIRECT_DIGITS) {
      return new BigInteger(new String(text, start, end - start, ISO_8859_1));
    }
    int level = Integer.SIZE - 1 - Integer.numberOfLeadingZeros((end - start - 1) / DIRECT_DIGITS);
    while (powers.size() <= level) {
      powers.add(
          powers.isEmpty()
              ? BigInteger.TEN.pow(DIRECT_DIGITS)
              : powers.get(powers.size() - 1).pow(2));
    }
    int middle = end - (DIRECT_DIGITS << level);
    return inHalves(text, start, middle, powers)
        .multiply(powers.get(level))
        .add(inHalves(text, middle, end, powers));
  }
}
