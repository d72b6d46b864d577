package casestream.pages.html;

import casestream.pipeline.messages.Printable;
import gg.jte.output.StringOutput;

/**
 * Escapes each value of a template, for text and for a quoted attribute alike. jte's own HTML
 * escaping would let through control characters and the marks that reorder text, and its HTML mode
 * refuses the optional end tags that our pages leave out.
 */
final class EscapingOutput extends StringOutput {
  @Override
  public void writeUserContent(String value) {
    writeContent(
        Printable.text(value)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;")
            .replace("'", "&#39;"));
  }

  @Override
  public void writeUserContent(char value) {
    writeUserContent(String.valueOf(value));
  }

  @Override
  public void writeUserContent(Character value) {
    writeUserContent(String.valueOf(value));
  }
}
