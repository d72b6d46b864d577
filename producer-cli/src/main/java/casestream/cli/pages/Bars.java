package casestream.cli.pages;

/** The bars of a report's tables. They are SVG, because the page's policy forbids inline styles. */
final class Bars {
  private Bars() {}

  /** A table cell. Anything above zero stays visible, since a rare value is often the point. */
  static Html cell(long value, long whole, String kind) {
    double percent = value <= 0 ? 0 : Math.max(0.6, Math.round(1000.0 * value / whole) / 10.0);
    return Html.of(
        "<td class=\"bar {}\"><svg aria-hidden=true><rect width=\"{}%\" height=\"100%\" rx=\"2\"/></svg>",
        kind, percent);
  }
}
