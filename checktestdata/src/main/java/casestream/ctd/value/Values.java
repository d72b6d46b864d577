package casestream.ctd.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * Converts, compares and describes values. An integer is a {@link Long} if it fits one, and
 * otherwise a {@link BigInteger}. A float is a {@link BigDecimal}. A string is a {@link String}
 * with one character for each byte.
 */
public final class Values {
  private static final int SHOWN_CHARACTERS = 60;
  private static final int SHOWN_BITS = 200;

  /**
   * A whole number that ends in more zeros than this has a float as its key, to keep that small.
   */
  private static final int KEY_ZEROS = 1000;

  private Values() {}

  /** The value of an integer. */
  public static Object of(BigInteger integer) {
    return integer.bitLength() < Long.SIZE ? (Object) integer.longValue() : integer;
  }

  public static boolean isInteger(Object value) {
    return value instanceof Long || value instanceof BigInteger;
  }

  /** {@code role} names the value in the fault, if it is no integer. */
  public static Object requireInteger(Object value, String role) {
    if (!isInteger(value)) {
      throw wrongType(role, "an integer", value);
    }
    return value;
  }

  public static String requireString(Object value, String role) {
    if (value instanceof String text) {
      return text;
    }
    throw wrongType(role, "a string", value);
  }

  /** An integer or a float, as a float. */
  public static BigDecimal requireNumber(Object value, String role) {
    if (value instanceof BigDecimal decimal) {
      return decimal;
    }
    if (value instanceof Long small) {
      return BigDecimal.valueOf(small);
    }
    if (value instanceof BigInteger large) {
      return new BigDecimal(large);
    }
    throw wrongType(role, "a number", value);
  }

  private static ScriptFault wrongType(String role, String wanted, Object value) {
    String type = value instanceof String ? "string" : isInteger(value) ? "integer" : "float";
    return new ScriptFault(
        role + " must be " + wanted + ", but is the " + type + " " + describe(value));
  }

  /** Widens a value that is known to be an integer. */
  public static BigInteger big(Object integer) {
    return integer instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) integer;
  }

  /** Orders two numbers or two strings. */
  public static int compare(Object left, Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      return Long.compare(a, b);
    }
    if (left instanceof String a) {
      return a.compareTo(requireString(right, "a value that is compared with a string"));
    }
    if (isInteger(left) && isInteger(right)) {
      return big(left).compareTo(big(right));
    }
    String role = "a value that is compared with a number";
    return requireNumber(left, role).compareTo(requireNumber(right, role));
  }

  /** Two values have equal keys exactly if they compare as equal, as 2, 2.0 and 2.00 do. */
  static Object key(Object value) {
    if (value instanceof BigInteger large && large.getLowestSetBit() > KEY_ZEROS) {
      return key(new BigDecimal(large));
    }
    if (value instanceof BigDecimal decimal) {
      BigDecimal stripped = decimal.stripTrailingZeros();
      return stripped.scale() <= 0 && stripped.scale() >= -KEY_ZEROS
          ? of(stripped.toBigInteger())
          : stripped;
    }
    return value;
  }

  /** A value for a message: short, and in printable ASCII. */
  public static String describe(Object value) {
    if (value instanceof String text) {
      return quote(text);
    }
    if (value instanceof BigInteger large && large.bitLength() > SHOWN_BITS) {
      return describe(new BigDecimal(large));
    }
    if (value instanceof BigDecimal decimal && decimal.precision() > SHOWN_CHARACTERS) {
      BigDecimal rounded = decimal.round(MathContext.DECIMAL64).stripTrailingZeros();
      return (rounded.compareTo(decimal) == 0 ? "" : "about ") + rounded;
    }
    return value.toString();
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(text.length(), SHOWN_CHARACTERS); i++) {
      char next = text.charAt(i);
      int escape = "\n\r\t\"\\".indexOf(next);
      if (escape >= 0) {
        quoted.append('\\').append("nrt\"\\".charAt(escape));
      } else if (next < ' ' || next > '~') {
        quoted.append('\\').append(next >> 6).append(next >> 3 & 7).append(next & 7);
      } else {
        quoted.append(next);
      }
    }
    return quoted.append(text.length() > SHOWN_CHARACTERS ? "\"..." : "\"").toString();
  }
}
