package casestream.cli.pages;

import casestream.cli.console.Printable;

/**
 * Markup under construction. Markup comes only from the templates, which are constants; every value
 * is escaped, so text from a file, a topic or a program cannot become anything else.
 */
final class Html {
  private static final String HOLE = "{}";

  private final StringBuilder markup = new StringBuilder();

  static Html of(String template, Object... values) {
    return new Html().add(template, values);
  }

  /** Fills each {@code {}} with a value: another {@code Html} as it is, anything else as text. */
  Html add(String template, Object... values) {
    int from = 0;
    for (Object value : values) {
      int hole = template.indexOf(HOLE, from);
      markup.append(template, from, hole);
      if (value instanceof Html html) {
        markup.append(html.markup);
      } else {
        markup.append(value instanceof Number ? value.toString() : escape(value.toString()));
      }
      from = hole + HOLE.length();
    }
    markup.append(template, from, template.length());
    return this;
  }

  Html add(Html more) {
    markup.append(more.markup);
    return this;
  }

  int length() {
    return markup.length();
  }

  /** The start of a text that nothing else bounds. */
  static String clip(CharSequence text, int chars) {
    return text.length() <= chars ? text.toString() : text.subSequence(0, chars) + "…";
  }

  private static String escape(String text) {
    return Printable.text(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  @Override
  public String toString() {
    return markup.toString();
  }
}
