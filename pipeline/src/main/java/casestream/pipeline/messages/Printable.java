package casestream.pipeline.messages;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes text from files, topics and programs safe to show: it cannot control a terminal. */
public final class Printable {
  /** Controls other than tab and line feed, and the marks that reorder text. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\u202a-\\u202e\\u2066-\\u2069]");

  private Printable() {}

  /** Spells out each unsafe character as an escape. */
  public static String text(String text) {
    return escape(text, "\\x%02x");
  }

  /** The same for JSON text, with escapes that leave its meaning unchanged. */
  public static String json(String json) {
    return escape(json, "\\u%04x");
  }

  /** A word that a POSIX shell reads back as {@code word}. */
  public static String shellWord(Object word) {
    String text = word.toString();
    return text.matches("[\\w./:=+,@%-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  private static String escape(String text, String format) {
    return UNSAFE
        .matcher(text)
        .replaceAll(m -> Matcher.quoteReplacement(format.formatted((int) m.group().charAt(0))));
  }
}
