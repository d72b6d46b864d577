package casestream.pages.html;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateOutput;

/**
 * Markup that a template has made. There is no other way to get one, and templates escape every
 * value but an {@code Html}, so text from a file, a topic or a program stays text.
 */
public final class Html implements Content {
  /** No markup at all. */
  public static final Html EMPTY = new Html("");

  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(
          null, ContentType.Plain, Html.class.getClassLoader(), "casestream.pages.templates");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /** Renders a template of {@code src/main/jte} whose one parameter is {@code model}. */
  public static Html render(String template, Object model) {
    EscapingOutput out = new EscapingOutput();
    TEMPLATES.render(template, model, out);
    return new Html(out.toString());
  }

  /** The start of a text that nothing else bounds. */
  public static String clip(CharSequence text, int chars) {
    return text.length() <= chars ? text.toString() : text.subSequence(0, chars) + "…";
  }

  public int length() {
    return markup.length();
  }

  @Override
  public void writeTo(TemplateOutput out) {
    out.writeContent(markup);
  }

  @Override
  public String toString() {
    return markup;
  }
}
