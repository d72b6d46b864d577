package casestream.pipeline.messages;

import java.util.Locale;

/** Counts, sizes and times as people read them, the same in every locale. */
public final class Quantities {
  private Quantities() {}

  /** Such as {@code 1,200}. */
  public static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as {@code 1 case} or {@code 1,200 cases}. */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Such as {@code 3.5 MiB}. */
  public static String bytes(long bytes) {
    if (bytes < 1024) {
      return bytes + " B";
    }
    int unit = (63 - Long.numberOfLeadingZeros(bytes)) / 10;
    double scaled = bytes / (double) (1L << (10 * unit));
    return String.format(Locale.ROOT, "%.1f %siB", scaled, "KMGTPE".charAt(unit - 1));
  }

  /** Such as {@code 0.8 ms}, {@code 42 ms} or {@code 2.5 s}. */
  public static String time(long micros) {
    if (micros >= 1_000_000) {
      return String.format(Locale.ROOT, "%.1f s", micros / 1e6);
    }
    return String.format(Locale.ROOT, micros < 10_000 ? "%.1f ms" : "%.0f ms", micros / 1e3);
  }
}
