package casestream.judge.compare;

/** Puts other people's output into a message: short, on one line, and harmless to a terminal. */
public final class Quoting {
  private static final int LONGEST_BYTES = 40;
  private static final int LONGEST_LINE = 400;

  private Quoting() {}

  /** Quotes the start of some bytes. All but printable ASCII is escaped, so look-alikes show. */
  static String bytes(byte[] bytes, int length) {
    StringBuilder text = new StringBuilder("'");
    for (int index = 0; index < Math.min(length, LONGEST_BYTES); index++) {
      int next = bytes[index] & 0xFF;
      text.append(
          switch (next) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                next < ' ' || next > '~' ? "\\x%02X".formatted(next) : Character.toString(next);
          });
    }
    return text.append(length > LONGEST_BYTES ? "...'" : "'").toString();
  }

  /** Text on one line, cut if it is long. */
  public static String line(String text) {
    String flat = text.replaceAll("[\\s\\p{Cc}\\p{Cf}]+", " ").strip();
    return flat.length() > LONGEST_LINE ? flat.substring(0, LONGEST_LINE) + "..." : flat;
  }
}
